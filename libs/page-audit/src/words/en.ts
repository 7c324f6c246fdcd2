import type { WordList } from './word-list';

export const en: WordList = {
  genericLinks: `click here, click, here, tap here, go here, see here, this, this link, this page, link, more, read more,
    learn more, see more, view more, show more, find out more, more info, more information, more details, details,
    view details, info, continue, continue reading, keep reading, read on, go, view, read, download, click here for more,
    click for more, read more here, click here to learn more, click here to read more`,
  newWindow: 'new window, new tab, another window, another tab, separate window, external, opens in, popup, pop up',
  file: 'download, file, document, spreadsheet, presentation, archive',
};
