// CSS is mostly written for a whole page. This makes it work in a board's shadow root.

/** The Content-Security-Policy admits a constructed sheet, though not a <style> element. */
function sheetOf(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** A constructed sheet would look for files beside the page. The bundler writes each as `./NAME`. */
export async function fetchCss(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Its style sheet ${url} answered ${response.status}.`);
  const folder = new URL('.', url).href;
  return (await response.text()).replaceAll('url("./', () => `url("${folder}`);
}

/** Styles a shadow root. What that adds to the page goes when the signal is aborted. */
export function adoptCss(root: ShadowRoot, css: string, signal: AbortSignal): void {
  const [sheet, forPage] = [sheetOf(css), sheetOf('')];
  for (const rule of rulesIn(sheet)) {
    if (rule instanceof CSSStyleRule && rule.selectorText.includes(':root'))
      rule.selectorText = rule.selectorText.replaceAll(':root', ':host');
    // Browsers take these two only from the document.
    else if (/^@(font-face|property)\b/.test(rule.cssText))
      forPage.insertRule(rule.cssText, forPage.cssRules.length);
  }
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  if (signal.aborted || forPage.cssRules.length === 0) return;
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, forPage];
  signal.addEventListener('abort', () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((one) => one !== forPage);
  });
}

function rulesIn({ cssRules }: CSSStyleSheet | CSSGroupingRule): CSSRule[] {
  return [...cssRules].flatMap((rule) =>
    rule instanceof CSSGroupingRule ? [rule, ...rulesIn(rule)] : rule,
  );
}
