import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { eventually, Workbench, type Options } from './workbench';

const faulty = "show('凹😀', fetch(`/find?q=${encodeURI(t)}`));\n";
const fixed = faulty.replace('encodeURI', 'encodeURIComponent');
const shop = 'https://user:pa%24%24@shop.example.co.uk:8443/cart/items?id=42&ref=ad#summary';
const partNames = ['scheme', 'userinfo', 'host', 'port', 'path', 'query', 'fragment'];

const missingBinary = { 'urlls.path': '/no/such/urlls' };

const showcase = `const docs = 'https://shop.example.co.uk:8443/%E5%87%B9%E5%87%B8?tag=R%26D&tag=new#top';

export function search(api, term) {
  return fetch(\`\${api}/find?q=\${encodeURI(term)}\`);
}

export function signIn(next) {
  const params = new URLSearchParams();
  params.set('next', encodeURIComponent(next));
  return \`/login?\${params}\`;
}

export const report = () => fetch('https://example.com/files/annual report.pdf');
`;

type Step = (name: string, body: () => Promise<void>) => void;

/** Runs steps in order in one window. */
function inWorkbench(title: string, options: Options, steps: (step: Step, code: Workbench) => void): void {
  void describe(title, () => {
    const code = new Workbench();
    before(() => code.start(options));
    after(() => code.stop());
    steps((name, body) => void test(name, () => body().finally(() => code.screenshot(name))), code);
  });
}

const files = {
  'find.js': faulty,
  'hover.ts': `const u = '${shop}';\n`,
  'save.js': `${faulty}fetch('https://aotu.io/files/a b%20c.pdf');\n`,
  'search.js': showcase,
  'titles.txt': 'Crème Brûlée 深入理解网址\nWhat now?\n',
  'link.js': "f('https://link.example/?q=R%26D');\n",
  'restart.js': faulty,
  'client.py': "url = 'https://aotu.io/a b'\n",
  'site.toml': "url = 'https://aotu.io/a b'\n",
};

inWorkbench('a trusted workspace', { files, settings: {}, trusted: true }, (step, code) => {
  const squiggle = () => code.inEditor('.squiggly-warning');

  step('a finding is marked on its exact characters', async () => {
    await code.open('find.js');
    await squiggle().waitFor();
    await code.press('F8', 'Escape');
    await code.page.getByText(`Ln 1, Col ${[...faulty.slice(0, faulty.indexOf('encodeURI'))].length + 1}`).waitFor();
    await code.press(...Array<string>('encodeURI(t)'.length).fill('Shift+ArrowRight'));
    await eventually(async () => {
      const [marked, selected] = [await squiggle().boundingBox(), await code.inEditor('.selected-text').boundingBox()];
      assert.deepEqual([marked?.x, marked?.width], [selected?.x, selected?.width]);
    });
    await code.press('ArrowLeft');
  });

  step('its rule is one click away', async () => {
    await (await code.hover('arrives as')).getByText('wrong-encoder').click();
    const page = code.page.frameLocator('iframe.webview[src*="markdown"]').frameLocator('#active-frame');
    await page.getByRole('heading', { name: 'wrong-encoder' }).waitFor();
  });

  step('the quick fix repairs it', async () => {
    await code.open('find.js');
    const first = code.page.locator('.action-widget .monaco-list-row.focused', { hasText: 'encodeURIComponent' });
    await code.pressUntil(['Control+.'], first);
    await code.screenshot('quick fixes');
    await code.press('Enter');
    await squiggle().waitFor({ state: 'detached' });
    assert.equal(await code.save('find.js'), fixed);
  });

  step('the hover shows the parts', async () => {
    await code.open('hover.ts');
    await code.moveTo(1, 60);
    const text = await (await code.hover('scheme')).innerText();
    for (const part of [...partNames, 'pa$$']) assert.ok(text.includes(part), `${part} is missing from ${text}`);
    assert.match(text, /\sexample\.co\.uk/);
  });

  step('the panel follows the cursor', async () => {
    await code.command('urlls: Inspect URL');
    await code.panel().locator('.url', { hasText: shop }).waitFor();
    const colours = await code.panel().locator('.url span:not(.muted)').evaluateAll((runs) => runs.map((run) => getComputedStyle(run).color));
    assert.equal(new Set(colours).size, partNames.length);
    await code.panel().getByText('example.co.uk', { exact: true }).waitFor();

    await code.moveTo(1, 1);
    await code.panel().getByText('Put the cursor on a URL').waitFor();
  });

  step('the panel takes a pasted URL, as text', async () => {
    await code.panel().getByRole('textbox').fill('https://a.example/?x=%3Cb%3Ebold%3C/b%3E&x=a+b');
    await code.panel().getByText('<b>bold</b>').first().waitFor();
    await code.panel().getByText('%3Cb%3Ebold%3C%2Fb%3E', { exact: true }).click();
    await code.panel().getByText('PHP rawurlencode', { exact: true }).waitFor();
    assert.equal(await code.panel().locator('.badge').count(), 2);
    assert.equal(await code.panel().locator('main b').count(), 0);
  });

  for (const [theme, workbenchClass] of Object.entries({ Light: 'vs', Dark: 'vs-dark' })) {
    step(`inlay hints, findings and the panel in ${theme}`, async () => {
      code.configure({ 'workbench.colorTheme': `${theme} Modern` });
      await code.page.locator(`.monaco-workbench.${workbenchClass}`).waitFor();
      await code.open('search.js');
      await code.moveTo(1, 72);
      await code.inEditor('.view-line', '凹凸').waitFor();
      await code.panel().locator(`body.vscode-${theme.toLowerCase()} .url`, { hasText: '#top' }).waitFor();
      await code.panel().getByRole('textbox').scrollIntoViewIfNeeded();
      await code.command('View: Close Other Editors in Group');
      await code.command('Problems: Focus on Problems View');
      await code.page.locator('.markers-panel', { hasText: 'wrong-encoder' }).waitFor();
    });
  }

  step('settings apply at once, and safe fixes on save', async () => {
    code.configure({ 'urlls.inlayHints': false, 'editor.codeActionsOnSave': { 'source.fixAll.urlls': 'explicit' } });
    await code.inEditor('.view-line', '凹凸').waitFor({ state: 'detached' });
    await code.open('save.js');
    await squiggle().first().waitFor();
    assert.equal(await code.save('save.js'), `${fixed}fetch('https://aotu.io/files/a%20b%20c.pdf');\n`);
  });

  step('commands work at every cursor', async () => {
    await code.open('titles.txt');
    await code.press('Control+a', 'Shift+Alt+i', 'Shift+Home');
    await code.command('urlls: Slugify');
    await code.inEditor('.view-line', 'what-now').waitFor();
    await code.press('End', 'Space');
    await code.command('urlls: Insert ID');
    await code.inEditor('.view-line', /what-now\s\S/).waitFor();
    assert.match(await code.save('titles.txt'), /^creme-brulee-shen-ru-li-jie-wang-zhi (\S{21})\nwhat-now (?!\1)\S{21}\n$/);
  });

  step('a link opens with its escapes intact', async () => {
    await code.open('link.js');
    await code.moveTo(1, 14);
    await code.hover('link.example');
    await code.inEditor('.detected-link').first().waitFor();
    await code.command('Open Link');
    await code.page.locator('.monaco-dialog-box', { hasText: 'https://link.example/?q=R%26D' }).waitFor();
    await code.press('Escape');
  });

  step('other languages are checked, even one that VS Code does not know', async () => {
    for (const name of ['client.py', 'site.toml']) {
      await code.open(name);
      await code.page.locator('.markers-panel', { hasText: name }).waitFor();
    }
  });

  step('urlls.path replaces the bundled server', async () => {
    await code.open('restart.js');
    await squiggle().waitFor();
    code.configure(missingBinary);
    await code.page.getByText('/no/such/urlls failed').first().waitFor();
    await squiggle().waitFor({ state: 'detached' });
    code.configure({});
    await squiggle().waitFor();
  });

  step('the server restarts, and says so in its log', async () => {
    await code.command('urlls: Show Log');
    await code.page.locator('.part.panel .monaco-editor.focused').waitFor();
    await code.command('View: Clear Output');
    await code.command('urlls: Restart Server');
    await code.page.locator('.part.panel .view-line', { hasText: 'Starting' }).waitFor();
    await squiggle().waitFor();
  });
});

inWorkbench('an untrusted workspace', { files, settings: missingBinary, trusted: false }, (step, code) => {
  step('gets the bundled server, whatever its settings say', async () => {
    await code.page.getByText('Restricted Mode', { exact: true }).waitFor();
    await code.open('find.js');
    await code.inEditor('.squiggly-warning').waitFor();
  });
});
