import { find, h } from "../site/dom.js";

/**
 * Add a stylesheet unless the page has it. Resolves once it applies, or has failed and may be
 * asked for again.
 * @param {string} href
 * @returns {Promise<unknown>}
 */
export function addStylesheet(href) {
  const links = [...document.querySelectorAll("link[rel=stylesheet]")];
  if (links.some((link) => link.getAttribute("href") === href)) return Promise.resolve();
  return new Promise((done) => {
    const link = h("link", { rel: "stylesheet", href, onload: done, onerror: done });
    link.addEventListener("error", () => link.remove());
    find("head").append(link);
  });
}
