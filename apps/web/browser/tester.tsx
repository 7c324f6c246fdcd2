import { render } from 'preact';
import { App } from './app';
import './styles/index.css';

const root = document.getElementById('tester');
if (root) {
  root.replaceChildren();
  render(<App liveApi={root.dataset.liveApi} />, root);
}
