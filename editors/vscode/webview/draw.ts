// Turns a report into elements. Its strings only ever become text nodes, never markup.
import type { Report } from '../src/report';

type Content = Node | string;

export function draw(report: Report | null): HTMLElement[] {
  if (!report) return [element('p', 'muted', 'Put the cursor on a URL, or paste one above.')];
  const comparison = element('span', '', 'Encoders on ', element('span', 'code', report.sample));
  return [
    element('p', 'url code', ...report.runs.flatMap(drawRun)),
    ...section('Parts', report.parts.map(drawPart)),
    ...section('Host', report.host ? drawHost(report.host) : []),
    ...section('Parameters', report.params.map(drawParam)),
    ...section('Notes', report.notes.map(({ label, text }) => row(label, text))),
    ...section(comparison, report.encoders.map(drawEncoder), 'div'),
  ];
}

/** A long URL wraps between its parts where it can. */
function drawRun({ text, part }: Report['runs'][number]): HTMLElement[] {
  return [element('span', part || 'muted', text), element('wbr', '')];
}

function drawPart({ name, raw, decoded }: Report['parts'][number]): HTMLElement {
  const reading = decoded && decoded !== raw ? [element('div', 'code decoded', decoded)] : [];
  return row(name, element('div', `code ${name}`, raw), ...reading);
}

function drawHost({ subdomain, domain, publicSuffix }: NonNullable<Report['host']>): HTMLElement[] {
  return Object.entries({ subdomain, 'eTLD+1': domain, 'public suffix': publicSuffix })
    .filter(([, value]) => value)
    .map(([label, value]) => row(label, element('span', 'code host', value)));
}

function drawParam({ name, value, repeated }: Report['params'][number]): HTMLElement {
  const badge = repeated ? [element('span', 'badge', 'repeated')] : [];
  return row(element('span', 'code query', name), element('span', 'code', value), ...badge);
}

function drawEncoder({ output, names }: Report['encoders'][number]): HTMLElement {
  const gist = names.length > 1 ? `${names[0]} and ${names.length - 1} more` : names.join();
  const summary = element('summary', '', element('span', 'code', output), element('div', 'muted', gist));
  return element('details', '', summary, element('ul', 'muted', ...names.map((name) => element('li', '', name))));
}

function section(title: Content, rows: HTMLElement[], list: 'dl' | 'div' = 'dl'): HTMLElement[] {
  return rows.length === 0 ? [] : [element('section', '', element('h2', '', title), element(list, '', ...rows))];
}

function row(label: Content, ...value: Content[]): HTMLElement {
  return element('div', '', element('dt', 'muted', label), element('dd', '', ...value));
}

function element(tag: keyof HTMLElementTagNameMap, className: string, ...children: Content[]): HTMLElement {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}
