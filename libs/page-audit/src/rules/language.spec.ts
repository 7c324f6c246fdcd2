import { describeRule, page } from '../../test/audit.spec.helper';

const pages = (tags) => tags.map((lang) => page('', { lang }));

describeRule('page-language', {
  error: [...pages(['', ' ']), '<html xml:lang="en"><p lang="en">Oak</p></html>'],
  fine: [...pages(['en', 'oak']), '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"></svg>'],
});

describeRule('page-language-valid', {
  error: pages(['english', 'en_GB', 'deu', 'x-trees', 'constructor']),
  review: pages(['{{ locale }}']),
  fine: pages(['PT-br', 'en-Trees', 'yue', '']),
});

describeRule('part-language-valid', {
  error: [
    '<p lang="latin">Quercus</p>',
    '<p lang=" ">Quercus</p>',
    '<p lang="latin"><i lang="">Quercus</i></p>',
    '<p lang="latin"><img src="q.jpg" alt="Quercus"></p>',
    '<p lang="latin" aria-hidden="true">Quercus</p>',
  ],
  fine: [
    '<p lang="la">Quercus</p>',
    '<p lang="latin"> <i lang="la">Quercus</i></p>',
    '<p lang="latin"><img src="q.jpg" alt=""></p>',
    '<p lang="latin"><i hidden>Quercus</i></p>',
  ],
});
