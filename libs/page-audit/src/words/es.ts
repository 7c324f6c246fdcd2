import type { WordList } from './word-list';

export const es: WordList = {
  genericLinks: `haz clic aquí, haga clic aquí, haz click aquí, haga click aquí, clic aquí, click aquí, pincha aquí,
    pinche aquí, pulsa aquí, pulse aquí, aquí, enlace, este enlace, esta página, más, leer más, ver más, saber más,
    conoce más, más información, más info, más detalles, detalles, ver detalles, continuar, seguir leyendo, sigue leyendo,
    continuar leyendo, ir, ver, leer, descargar`,
  newWindow: `nueva ventana, ventana nueva, nueva pestaña, pestaña nueva, otra ventana, otra pestaña, externo, externa,
    abre en`,
  file: 'descargar, descarga, descargue, archivo, fichero, documento, hoja de cálculo, presentación',
};
