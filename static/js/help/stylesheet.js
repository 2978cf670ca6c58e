import { find, h } from "../site/dom.js";

/**
 * Add a stylesheet unless the page has it. Resolves once it applies, or has failed.
 * @param {string} href
 * @returns {Promise<unknown>}
 */
export function addStylesheet(href) {
  const links = [...document.querySelectorAll("link[rel=stylesheet]")];
  if (links.some((link) => link.getAttribute("href") === href)) return Promise.resolve();
  return new Promise((done) => {
    find("head").append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
  });
}
