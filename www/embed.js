import { openLink } from './link.js';

openLink(location.hash);
addEventListener('hashchange', () => openLink(location.hash));
