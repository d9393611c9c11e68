/** The result of the server's `urlls/inspect` request: all that the panel draws. */
export interface Report {
  /** The URL's text in order. `part` is empty for a delimiter. */
  runs: { text: string; part: string }[];
  parts: { name: string; raw: string; decoded: string }[];
  host: { subdomain: string; domain: string; publicSuffix: string } | null;
  params: { name: string; value: string; repeated: boolean }[];
  notes: { label: string; text: string }[];
  /** The text on which the encoders are compared. */
  sample: string;
  encoders: { output: string; names: string[] }[];
}

/** What the extension sends to the panel. */
export interface ShowMessage {
  report: Report | null;
  /** The text that the report is of, or empty if it is of the URL under the cursor. */
  pasted: string;
}

/** What the panel sends, when it has loaded and whenever its text box changes. */
export interface PasteMessage {
  pasted: string;
}
