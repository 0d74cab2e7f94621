/**
 * Komadai's `<komadai-viewer>`, for any page. It shows the record that is its text, or that its `src` names.
 *
 * This is served as `/embed.js`. It is a classic script, which another origin can load without CORS. The viewer itself
 * is the page `/embed` in a frame, where the host's styles do not reach. A cache may pair this with a later release's
 * page, so the messages between the two may gain fields, and must never change.
 */

(() => {
  if (customElements.get("komadai-viewer")) return;

  /** Set as the site is made. */
  const IS_STATIC = false;
  const SITE = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  /** The attributes that are passed on as the page's parameters. */
  const OPTIONS = [
    "packed",
    "sfen",
    "variant",
    "game",
    "ply",
    "flipped",
    "pieces",
    "notation",
    "theme",
    "problem",
  ];

  // The host's policy may forbid a style element. The frame gives way to any height that the host gives the element.
  const styles = new CSSStyleSheet();
  styles.replaceSync(`
    :host { display: flex; flex-direction: column; width: 100%; max-width: 860px }
    :host([hidden]) { display: none }
    iframe { display: block; flex: auto; width: 100%; height: 520px; min-height: 0; border: 0; border-radius: 8px }
  `);

  /**
   * A blog's editor turns line breaks into markup, which `textContent` would drop.
   * @param {Node} node
   * @returns {string}
   */
  function textOf(node) {
    if (!(node instanceof Element)) return node instanceof Text ? node.data : "";
    const text = [...node.childNodes].map(textOf).join("");
    const endsLine = node.matches("br, p, div") && !/^\s*\n/.test(node.nextSibling?.nodeValue ?? "");
    return endsLine && !text.endsWith("\n") ? `${text}\n` : text;
  }

  /** A record without the indentation of the markup around it. @param {string} text */
  function dedented(text) {
    const lines = text.split("\n");
    const depth = lines.reduce(
      (least, line) => (line.trim() ? Math.min(least, line.search(/[^ \t]/)) : least),
      Infinity,
    );
    return lines
      .map((line) => line.slice(depth))
      .join("\n")
      .replace(/^\n+|\s+$/g, "");
  }

  /**
   * The bytes, as only the viewer can tell Shift_JIS from UTF-8.
   * @param {string} address
   * @returns {Promise<{ bytes: ArrayBuffer } | { unfetched: string }>}
   */
  async function fetchFile(address) {
    const response = await fetch(address).catch(() => null);
    const bytes = response?.ok && (await response.arrayBuffer().catch(() => null));
    return bytes ? { bytes } : { unfetched: address };
  }

  class Viewer extends HTMLElement {
    static observedAttributes = [...OPTIONS, "src", "lang"];

    #root = this.attachShadow({ mode: "open" });
    /** @type {HTMLIFrameElement | null} */
    #frame = null;
    /** The origin of the frame's page, once that is listening. */
    #listener = "";
    /** @type {{ address: string, file: ReturnType<typeof fetchFile> } | null} */
    #fetched = null;
    #timer = 0;

    constructor() {
      super();
      this.#root.adoptedStyleSheets = [styles];
      // While the page is being parsed, the element comes before its text.
      const changes = { childList: true, characterData: true, subtree: true };
      new MutationObserver(() => this.#changed()).observe(this, changes);
    }

    connectedCallback() {
      addEventListener("message", this.#hear);
      this.#changed();
    }

    disconnectedCallback() {
      removeEventListener("message", this.#hear);
      this.#listener = "";
    }

    attributeChangedCallback() {
      this.#changed();
    }

    /** Changes that come together are taken together. */
    #changed() {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.isConnected && this.#update());
    }

    #update() {
      const folder = /^ja\b/i.test(this.closest("[lang]")?.getAttribute("lang") ?? "") ? "ja/" : "";
      const source = `${SITE}${folder}embed${IS_STATIC ? "/" : ""}#hosted`;
      if (this.#frame?.src === source) return this.#send();
      // A new address in the old frame would be a step in the visitor's history.
      this.#frame = Object.assign(document.createElement("iframe"), {
        title: "Komadai",
        loading: "lazy",
        src: source,
      });
      this.#listener = "";
      this.#root.replaceChildren(this.#frame);
    }

    /** @param {MessageEvent} event */
    #hear = ({ source, origin, data }) => {
      const frame = this.#frame;
      if (!frame || !source || source !== frame.contentWindow) return;
      if (data?.komadai === "height") frame.style.height = `${Number(data.pixels)}px`;
      if (data?.komadai !== "ready") return;
      frame.title = this.title || String(data.title);
      this.#listener = origin;
      this.#send();
    };

    async #send() {
      if (!this.#listener) return;
      const address = this.getAttribute("src") ?? "";
      if (address !== this.#fetched?.address)
        this.#fetched = address ? { address, file: fetchFile(address) } : null;
      const fetched = this.#fetched;
      const file = await fetched?.file;
      if (fetched !== this.#fetched || !this.#listener) return;
      const given = OPTIONS.filter((name) => this.hasAttribute(name)).map((name) => [
        name,
        this.getAttribute(name),
      ]);
      const parameters = {
        variant: "shogi",
        record: dedented(textOf(this)),
        ...Object.fromEntries(given),
      };
      this.#frame?.contentWindow?.postMessage({ komadai: "show", parameters, ...file }, this.#listener);
    }
  }

  customElements.define("komadai-viewer", Viewer);
})();
