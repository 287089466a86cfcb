// CSS is mostly written for a whole page. This makes it work in a board's shadow root.

/** Resolves once the sheet applies. What it adds to the page goes when the signal is aborted. */
export async function linkStylesheet(
  root: ShadowRoot,
  href: string,
  signal: AbortSignal,
): Promise<void> {
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
  await new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(new Error(`Its style sheet ${href} did not load.`));
    root.append(link);
  });
  if (!link.sheet || signal.aborted) return;

  const forPage = new CSSStyleSheet();
  for (const rule of rulesIn(link.sheet)) {
    if (rule instanceof CSSStyleRule && rule.selectorText.includes(':root'))
      rule.selectorText = rule.selectorText.replaceAll(':root', ':host');
    // Browsers take these two only from the document.
    else if (/^@(font-face|property)\b/.test(rule.cssText))
      forPage.insertRule(withFullUrls(rule.cssText, href), forPage.cssRules.length);
  }
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, forPage];
  signal.addEventListener('abort', () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== forPage);
  });
}

function rulesIn({ cssRules }: CSSStyleSheet | CSSGroupingRule): CSSRule[] {
  return [...cssRules].flatMap((rule) =>
    rule instanceof CSSGroupingRule ? [rule, ...rulesIn(rule)] : rule,
  );
}

/** The bundler writes each of its files as `./NAME`, and a browser gives every URL back in quotes. */
function withFullUrls(css: string, base: string): string {
  return css.replaceAll('url("./', () => `url("${new URL('.', base).href}`);
}
