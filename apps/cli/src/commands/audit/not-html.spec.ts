import { whyNotHtml } from './not-html';

it.each([
  '<!DOCTYPE html>',
  '<?xml version="1.0"?>\n<html xmlns="http://www.w3.org/1999/xhtml"/>',
  'Warning: a notice from PHP\n<HTML>',
  '{% extends "base.html" %}<p>Hello',
  'Hello <img src="a.png">',
  '<svg role="img"></svg>',
  '<my-app></my-app>',
])('takes %j for HTML', (text) => {
  expect(whyNotHtml(text)).toBeUndefined();
});

it.each([
  [' \n', 'empty'],
  ['\ufffdPNG\r\n\x1a\n\0\0', 'binary'],
  ['{"html": "<p>Hello</p>"}', 'JSON'],
  ['<?xml version="1.0"?>\n<rss><title>News</title></rss>', 'XML'],
  ['<svg xmlns="http://www.w3.org/2000/svg"/>', 'XML'],
  ['From: <Saved by Blink>\nContent-Type: multipart/related;\n\n<html>', 'MHTML'],
  ['User-agent: *\nDisallow: /', 'no HTML elements'],
])('refuses %j', (text, why) => {
  expect(whyNotHtml(text)).toContain(why);
});
