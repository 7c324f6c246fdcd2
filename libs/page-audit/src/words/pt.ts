import type { WordList } from './word-list';

export const pt: WordList = {
  genericLinks: `clique aqui, clica aqui, carregue aqui, toque aqui, clique, aqui, veja aqui, link, este link, ligação,
    esta página, mais, leia mais, ler mais, saiba mais, saber mais, veja mais, ver mais, mais informações, mais informação,
    mais detalhes, detalhes, continuar, continue lendo, continuar a ler, ir, ver, ler, confira, acesse, baixar,
    descarregar, download`,
  newWindow: `nova janela, nova aba, nova guia, novo separador, outra janela, outra aba, externo, externa, abre em,
    abre numa`,
  file: 'baixar, baixe, descarregar, transferir, download, arquivo, ficheiro, documento, planilha, apresentação',
};
