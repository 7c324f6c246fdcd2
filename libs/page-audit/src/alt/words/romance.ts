import type { AltWords } from './alt-words';

export const fr: AltWords = {
  pictures: `photographie, graphique, bannière, bandeau, vignette, miniature, visuel, capture d'écran, diapositive, diapo,
    sans titre, design sans titre, sans nom, texte alternatif, espace réservé, décoratif`,
  icons: 'icône, pictogramme, picto',
  slots: `produit, arrière-plan, fond, couverture, aperçu, galerie, galerie photo, galerie photos, diaporama, carrousel,
    projet, catégorie, partenaire, auteur, utilisateur, profil, membre, résultat, témoignage, titre, texte, légende, exemple, vide,
    aucun`,
  qualifiers: `première, premier, deuxième, seconde, troisième, n, numéro, pas, aucune, non, nouvelle, à la une, mise en avant,
    actualité, événement, recette, annonce, formation, jeu, film, en attente, accueil, en-tête, présentation, copie, fichier, collée, générée, disponible, indisponible,
    manquante, introuvable, contractuelle, ici`,
  owners:
    'entreprise, société, marque, partenaire, boutique, principal, principale, par défaut, blanc, mon, ma, notre, votre',
  joiners: 'un, une, le, la, l, de, d, du, des, cette, pour, sans',
  homonyms: 'vignette, miniature, bandeau',
  openings: `image de, image d', image du, image des, une image de, une image d', photo de, photo d', photo du,
    photo des, une photo de, une photo d', photographie de, photographie d', image montrant, image représentant`,
};

export const es: AltWords = {
  pictures: `imagen, foto, fotografía, gráfico, ilustración, miniatura, captura, captura de pantalla, pantallazo,
    diapositiva, sin título, diseño sin título, sin nombre, texto alternativo, marcador de posición, espaciador, decorativa`,
  logos: 'logotipo',
  icons: 'icono',
  slots: `producto, fondo, portada, cabecera, vista previa, galería, galería de fotos, galería de imágenes, imágenes, fotos,
    carrusel, proyecto, servicio, categoría, cliente, autor, usuario, perfil, miembro, integrante, entrada, resultado, destacado, evento, testimonio, figura, título, texto,
    descripción, ejemplo, prueba, vacío, en blanco, ninguno`,
  qualifiers: `primera, segunda, tercera, número, nueva, destacada, grande, actual, izquierda, derecha, artículo, noticia,
    esperando, receta, libro, película, juego, oferta, lugar, promocional, representativa, entrada, publicación, evento, inmueble, propiedad, curso, página, inicio, no hay, ninguna, copia, archivo, pegada, generada, subida, seleccionada,
    ilustrativa, referencia, muestra, disponible, encontrada, aquí`,
  owners: `empresa, compañía, marca, sitio, sitio web, tienda, cliente, patrocinador, principal, por defecto, predeterminada,
    genérica, blanco, mi, nuestro, tu`,
  joiners: 'un, una, el, la, de, del, esta, para, sin',
  openings: `imagen de, imagen del, una imagen de, foto de, foto del, una foto de, fotografía de, fotografía del,
    una fotografía de, imagen que muestra, esta imagen muestra`,
};

export const pt: AltWords = {
  pictures: `imagem, foto, fotografia, figura, gráfico, ilustração, miniatura, captura de tela, captura de ecrã,
    diapositivo, sem título, sem nome, design sem nome, texto alternativo, espaço reservado, decorativa`,
  logos: 'logotipo, logomarca',
  icons: 'ícone',
  slots: `produto, fundo, plano de fundo, capa, cabeçalho, pré-visualização, galeria, galeria de fotos, imagens, fotos,
    carrossel, projeto, serviço, categoria, cliente, parceiro, autor, usuário, utilizador, perfil, membro, integrante, resultado, evento, depoimento,
    título, texto, descrição, legenda, exemplo, teste, vazio, em branco, nenhum`,
  qualifiers: `primeira, primeiro, segunda, segundo, terceira, terceiro, número, não, nenhuma, nova, destacada, destaque,
    grande, artigo, notícia, postagem, receita, livro, filme, jogo, oferta, evento, imóvel, curso, página, cópia, arquivo, colada, gerada, ilustrativa, meramente, disponível,
    indisponível, encontrada, aqui`,
  owners:
    'empresa, marca, loja, cliente, parceiro, patrocinador, rodapé, principal, padrão, genérica, minha, nosso, sua',
  joiners: 'um, uma, o, de, do, da, em, esta, para, sem',
  openings: `imagem de, imagem do, imagem da, uma imagem de, foto de, foto do, foto da, uma foto de, fotografia de,
    fotografia do, fotografia da, imagem mostrando, imagem que mostra, a imagem mostra`,
};

export const it: AltWords = {
  pictures: `immagine, foto, fotografia, grafica, illustrazione, miniatura, schermata, istantanea, diapositiva, segnaposto,
    senza titolo, senza nome, testo alternativo, decorativa`,
  logos: 'logotipo',
  icons: 'icona',
  slots: `prodotto, sfondo, copertina, anteprima, galleria, galleria fotografica, immagini, progetto, servizio, categoria,
    cliente, autore, utente, profilo, figura, grafico, titolo, testo, descrizione, didascalia, esempio, prova, vuoto`,
  qualifiers: `prima, seconda, terza, numero, nessuna, non, nuova, in evidenza, grande, articolo, notizia, ricetta, libro, corso, offerta, evento, pagina,
    copia, incollata, generata, caricata, disponibile, trovata, qui`,
  owners:
    'azienda, aziendale, marchio, sito, negozio, cliente, principale, predefinita, generica, bianco, mia, nostro, tuo',
  joiners: 'un, una, il, la, l, di, del, della, dell, dello, questa, per, senza',
  openings: `immagine di, immagine del, immagine della, un'immagine di, foto di, foto del, foto della, una foto di,
    immagine che mostra`,
};

export const ca: AltWords = {
  pictures: 'imatge, foto, fotografia, il·lustració, miniatura, captura de pantalla, sense títol, text alternatiu',
  logos: 'logotip',
  icons: 'icona',
  slots: 'producte, fons, portada, capçalera, galeria, projecte, autor, usuari, perfil, títol, descripció',
  qualifiers: 'primera, segona, tercera, destacada, notícia, disponible',
  owners: 'empresa, marca, principal, per defecte',
  joiners: 'un, una, el, la, l, de, d, del, sense',
  openings: "imatge de, imatge d', una imatge de, foto de, foto d', una foto de",
};

export const ro: AltWords = {
  pictures:
    'imagine, imaginea, foto, fotografie, poză, ilustrație, miniatură, captură de ecran, fără titlu, text alternativ',
  logos: 'siglă',
  icons: 'pictogramă, iconiță',
  slots: 'produs, fundal, copertă, galerie, galerie foto, proiect, autor, utilizator, profil, titlu, descriere',
  qualifiers: 'prima, produsului, articol, reprezentativă, indisponibilă',
  owners: 'companie, companiei, firmă, partener, principală, implicită',
  joiners: 'o, de, pentru, fără',
  homonyms: 'imagine',
  openings: 'imagine cu, o imagine cu, fotografie cu, o fotografie cu, poză cu',
};
