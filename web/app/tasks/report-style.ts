export const reportStyle = `
body { max-width: 46em; margin: 2em auto; padding: 0 1em; font: 11pt/1.5 system-ui, sans-serif; color: #1c1e2b; }
h1 { font-size: 18pt; }
h2 { margin: 0 0 0.4em; font-size: 12pt; }
small, footer { color: #5b5f73; font-size: 9.5pt; font-weight: 400; }
.name { display: flex; gap: 0.6em; }
.name [contenteditable] { flex: 1; max-width: 24em; border-bottom: 1px solid; }
section { display: flow-root; padding: 1em 0; border-top: 1px solid #d8d9e2; break-inside: avoid; }
section p { margin: 0.4em 0; }
img { float: right; width: min(240px, 45%); margin: 0 0 0.6em 1em; }
.answer > p { display: inline; }
pre { clear: both; margin: 0.3em 0; padding: 0.5em 0.8em; border: 1px solid #d8d9e2; white-space: pre-wrap; overflow-wrap: anywhere; }
@media print { body { max-width: none; margin: 0; padding: 0; } }
`;
