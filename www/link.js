// A link is a page's address, `#`, and a figure's attributes as URLSearchParams writes them.

/** @typedef {import('./element/mvp-lab.js').MvpFigureAttributes} Attributes */

/** Only these are ever set from a link, so a link cannot add `onclick` or `style`. @type {string[]} */
const NAMES = Reflect.get(customElements.get('mvp-figure') ?? {}, 'observedAttributes');

/**
 * The text for the page's language, which follows the link's. The Chinese is model-translated.
 * @param {string} english
 * @param {string} chinese
 */
export const say = (english, chinese) => (document.documentElement.lang === 'zh' ? chinese : english);

/** @param {Attributes} attributes */
export const writeLink = (attributes) => `#${new URLSearchParams(Object.entries(attributes))}`;

/**
 * Keeps what it can of a damaged link, and says what is wrong with the rest.
 * @param {string} hash
 * @returns {{ attributes: Record<string, string>, problems: [english: string, chinese: string][] }}
 */
function readLink(hash) {
  /** @type {Record<string, string>} */
  const attributes = {};
  /** @type {[string, string][]} */
  const problems = [];
  let text = hash.replace(/^#\??/, '').replaceAll('&amp;', '&');
  // Some chat programs encode the whole of it a second time.
  if (!text.includes('=') && /%3D/i.test(text)) text = new URLSearchParams(`all=${text.replaceAll('+', '%2B')}`).get('all') ?? '';
  for (const pair of text.split('&').filter(Boolean)) {
    const [[name, value] = ['', '']] = new URLSearchParams(pair.replace(/%[\da-f]?$/i, ''));
    if (!NAMES.includes(name)) {
      const start = name.slice(0, 40);
      problems.push([`“${start}” is not an attribute, and was left out.`, `“${start}”不是属性，已忽略。`]);
    } else if (!pair.includes('=') && name !== 'paused') {
      problems.push([`“${name}” has no value.`, `“${name}”没有值。`]);
    } else {
      if (name in attributes) problems.push([`“${name}” is given twice; the last one counts.`, `“${name}”出现了两次，以后一次为准。`]);
      if (!decodes(pair)) problems.push([`“${name}” has a broken % escape.`, `“${name}”含有损坏的 % 转义。`]);
      attributes[name] = value.replace(/\uFFFD$/, '');
    }
  }
  return { attributes, problems };
}

/** @param {string} text */
function decodes(text) {
  try {
    return Boolean(decodeURIComponent(text));
  } catch {
    return false;
  }
}

/**
 * Replaces the page's figure with a new one, so that nothing of the last lingers.
 * @param {string} hash
 */
export function openLink(hash) {
  const { attributes, problems } = readLink(hash);
  const figure = document.createElement('mvp-figure');
  for (const [name, text] of Object.entries(attributes)) figure.setAttribute(name, text);
  document.querySelector('mvp-figure')?.remove();
  const notice = /** @type {HTMLElement} */ (document.getElementById('link-problems'));
  document.documentElement.lang = figure.matches('[lang|=zh]') ? 'zh' : 'en';
  const lead = say('This link is cut off or damaged.', '此链接被截断或已损坏。');
  notice.textContent = problems.length > 0 ? [lead, ...problems.slice(0, 5).map((problem) => say(...problem))].join(' ') : '';
  notice.after(figure);
  return figure;
}
