// What the page says. It comes with the page in the default language.

/** @type {Wording} */
const first = JSON.parse(document.getElementById("wording")?.textContent ?? "");

export const { words, lists } = first;
document.documentElement.lang = first.language;

/** @param {string | null} language */
export async function speak(language) {
  if (!language || language === document.documentElement.lang) return;
  /** @type {Wording} */
  const other = await (await fetch(`static/${language}.json`)).json();
  Object.assign(words, other.words);
  Object.assign(lists, other.lists);
  document.documentElement.lang = language;
}

/**
 * @param {string} template
 * @param {Record<string, string | number>} values
 */
export function fill(template, values) {
  return template.replace(/\{(\w+)\}/g, (_whole, name) => String(values[name]));
}
