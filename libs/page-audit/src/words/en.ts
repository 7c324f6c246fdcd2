import type { WordList } from './word-list';

export const en: WordList = {
  placeholders: `image, img, photo, photograph, picture, pic, graphic, icon, logo, banner, thumbnail, thumb, screenshot,
    illustration, slide, placeholder, untitled, spacer, blank, empty, none, null, undefined, alt, alt text, alt tag,
    alternative text, description, image description, default, decorative, test, todo, tbd, temp, no image,
    featured image, hero image, stock photo, lorem ipsum`,
  imageOpenings: `image of, an image of, picture of, a picture of, photo of, a photo of, photograph of, a photograph of,
    graphic of, a graphic of, image showing, an image showing, this is an image, this image shows`,
  genericLinks: `click here, click, here, tap here, go here, see here, this, this link, this page, link, more, read more,
    learn more, see more, view more, show more, find out more, more info, more information, more details, details,
    view details, info, continue, continue reading, keep reading, read on, go, view, read, download, click here for more,
    click for more, read more here, click here to learn more, click here to read more`,
  newWindow: 'new window, new tab, another window, another tab, separate window, external, opens in, popup, pop up',
  file: 'download, file, document, spreadsheet, presentation, archive',
};
