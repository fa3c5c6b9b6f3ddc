const BASE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f6f7f9, #111317); --card: light-dark(#fff, #191c22); --sunk: light-dark(#f9fafb, #15181d);
  --line: light-dark(#e3e6eb, #2b3039); --edge: light-dark(#cfd4dc, #3b424e);
  --ink: light-dark(#1b1f27, #e7e9ee); --quiet: light-dark(#626a78, #98a0ae); --accent: light-dark(#3b4bd0, #98a6ff);
  --good: light-dark(#16713f, #5fcf92); --warn: light-dark(#8f5a00, #e9b556); --bad: light-dark(#bb2a20, #ff8d84);
  --ok: light-dark(#9aa6ee, #5966bd); --rejected: light-dark(#e6a425, #e9b556); --failed: light-dark(#dc4437, #ff7b71);
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, monospace;
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; background: var(--page); color: var(--ink); font: 14px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2, p, ul, ol, dl, dd, pre { margin: 0; padding: 0; list-style: none; }
h1 { font-size: 1.35rem; font-weight: 650; letter-spacing: -.015em; }
h2 { font-size: 1rem; font-weight: 600; }
a { color: var(--accent); text-decoration: none; }
a:hover { text-decoration: underline; }
code, pre { font: 12.5px/1.55 var(--mono); }
pre { white-space: pre-wrap; }
code, .name { unicode-bidi: isolate; }
time { color: var(--quiet); white-space: nowrap; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
.quiet { color: var(--quiet); font-weight: 400; }
.name { font-weight: 600; }
[tabindex="-1"]:focus-visible { outline: 0; }
.payload:focus-visible { outline-offset: -2px; }
.skip { position: absolute; top: .5rem; left: .5rem; z-index: 2; }
.unseen, .skip:not(:focus) { position: absolute; clip-path: inset(50%); }
.good { --tone: var(--good); } .busy { --tone: var(--accent); } .plain, .error { --tone: var(--quiet); }
.warn, .error.retrying, .error.rejected { --tone: var(--warn); } .bad, .error.dead { --tone: var(--bad); }
`;

const FRAME = `
header { background: var(--card); border-bottom: 1px solid var(--line); }
.bar, main { max-width: 76rem; margin: 0 auto; padding: 0 1.5rem; }
main { padding-block: 1.5rem 4rem; }
.bar { display: flex; align-items: center; gap: 0 2rem; }
header a:hover, a.card:hover, .::placeholder { color: var(--quiet); }
button:hover, .ranges a:hover { text-decoration: none; }
.brand { display: flex; min-width: 0; align-items: center; gap: .6rem; color: inherit; font-size: 15px; font-weight: 650; }
.brand svg { width: 24px; flex: none; }
.modes { display: flex; align-items: center; gap: .4rem; margin-left: auto; }
.tenant { display: flex; gap: .25rem; }
.tenant input { width: 8.5rem; }
.tenant.chosen input { border-color: var(--accent); color: var(--accent); font-weight: 600; }
#stale { position: sticky; top: .5rem; z-index: 1; box-shadow: 0 4px 16px #0003; }
#tabs { display: flex; gap: 1.5rem; }
#tabs a { padding: 1rem 0 calc(1rem - 2px); border-bottom: 2px solid transparent; color: var(--quiet); font-weight: 500; white-space: nowrap; }
#tabs a:hover, #tabs [aria-current] { color: var(--ink); }
#tabs [aria-current] { border-color: var(--accent); }
.heading { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: .5rem 1.25rem; margin-bottom: 1rem; }
.heading:has(> h2) { margin: 1.75rem 0 .6rem; }
.card { background: var(--card); border: 1px solid var(--line); border-radius: 10px; overflow: hidden; }
section.card > h2 { padding: .65rem 1rem; border-bottom: 1px solid var(--line); font-size: 14px; }
.columns { display: grid; grid-template-columns: minmax(0, 1fr) 21rem; gap: 1rem; align-items: start; }
.columns > div { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; }
.dialog { display: grid; grid-template-columns: minmax(0, 1fr); gap: .9rem; max-width: 36rem; margin: 2.5rem auto; padding: 1.5rem; }
.boxed { max-height: 18rem; overflow: auto; border: 1px solid var(--line); border-radius: 8px; background: var(--card); }
.notice .boxed { margin: .5rem 0 .25rem; }
.dialog .actions { justify-content: end; }
`;

const CONTROLS = `
input, select, button, .button {
  min-width: 0; height: 2rem; padding: 0 .65rem; border: 1px solid var(--edge); border-radius: 7px;
  background: var(--card); color: var(--ink); font: inherit; font-size: 13px;
}
button, .button { display: inline-flex; flex: none; align-items: center; padding: 0 .8rem; font-weight: 500; white-space: nowrap; cursor: pointer; }
button:hover, .button:hover { background: var(--page); }
button:disabled { opacity: .45; pointer-events: none; }
.risky { color: var(--bad); }
button.solid { border-color: transparent; background: var(--accent); color: var(--card); font-weight: 600; }
button.solid.risky { background: var(--bad); }
[type=checkbox] { width: 1rem; height: 1rem; margin: 0; accent-color: var(--accent); }
.actions, .lookup, .pager { display: flex; gap: .4rem; }
.actions { flex-wrap: wrap; }
.lookup input { width: 19rem; }
.lookup [name="owner"] { max-width: 7rem; }
.pager { justify-content: end; margin-top: 1rem; }
.filters { display: flex; flex-wrap: wrap; align-items: end; gap: .6rem; padding: .75rem 1rem 1rem; border-bottom: 1px solid var(--line); }
.filters label { display: grid; grid-template-columns: minmax(0, 1fr); flex: 1 1 7rem; min-width: 0; max-width: 17rem; gap: .2rem; color: var(--quiet); font-size: 12px; }
.elsewhere { display: flex; flex-wrap: wrap; gap: 0 .75rem; width: 100%; color: var(--quiet); font-size: 12.5px; }
.bulk { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: .5rem; padding: .5rem 1rem; border-bottom: 1px solid var(--line); background: var(--sunk); }
.bulk label { display: flex; align-items: center; gap: .75rem; color: var(--quiet); }
.ranges { display: flex; padding: 2px; border-radius: 8px; background: var(--line); font-size: 12px; }
.ranges a { padding: .15rem .6rem; border-radius: 6px; color: var(--ink); }
.ranges [aria-current] { background: var(--card); font-weight: 600; }
`;

const CONTENT = `
.badge, .count { padding: .1rem .55rem; border-radius: 1rem; background: color-mix(in srgb, var(--tone) 11%, transparent); color: var(--tone); font-size: 12px; font-weight: 550; white-space: nowrap; }
.modes .badge:has(bdi) { white-space: normal; }
.badge { display: inline-flex; align-items: center; gap: .35rem; }
.badge::before { content: ""; flex: none; width: 6px; height: 6px; border-radius: 50%; background: currentColor; }
.count { margin-left: .15rem; padding-inline: .42rem; }
.badges { display: flex; flex-wrap: wrap; gap: .3rem; }
.notice { margin-bottom: 1rem; padding: .65rem 1rem; border: 1px solid color-mix(in srgb, var(--tone) 30%, transparent); border-radius: 10px; background: color-mix(in srgb, var(--tone) 8%, var(--card)); }
.notice p a, p.notice a, .quiet a { text-decoration: underline; text-underline-offset: 3px; }
.empty { padding: 3.5rem 1.5rem; text-align: center; }
.empty p { max-width: 30rem; margin: .3rem auto 0; color: var(--quiet); text-wrap: balance; }
.remark { padding: .85rem 1rem; color: var(--quiet); }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr)); gap: 1rem; }
.tiles .card { display: grid; align-content: start; padding: .85rem 1rem; color: var(--quiet); }
.tiles a:hover { border-color: var(--accent); }
.tiles strong { color: var(--tone, var(--ink)); font-size: 1.7rem; font-weight: 650; line-height: 1.3; letter-spacing: -.02em; }
.tiles small { font-size: 12px; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .55rem .6rem; text-align: left; }
tr > :first-child { padding-left: 1rem; } tr > :last-child { padding-right: 1rem; }
thead th { padding-block: .45rem; background: var(--sunk); color: var(--quiet); font-size: 12px; font-weight: 500; white-space: nowrap; }
tbody tr, .rows > li + li { border-top: 1px solid var(--line); }
.figure, .when, .end { text-align: right; white-space: nowrap; }
.zero { color: var(--quiet); }
.handlers { table-layout: fixed; }
.handlers thead .status { width: 7.5rem; } .handlers thead .chart { width: 22%; padding-left: 2rem; }
.handlers thead .figure { width: 4.4rem; padding-left: 0; } .handlers thead .figure:nth-last-child(-n + 3) { width: 5.9rem; }
.owner { margin-left: .2rem; padding: 0 .35rem; border: 1px solid var(--line); border-radius: 4px; color: var(--quiet); font-size: 12px; font-weight: 400; }
.figure a { color: var(--tone, var(--ink)); font-weight: 600; text-decoration: underline; text-underline-offset: 3px; }
.activity { display: flex; align-items: end; gap: .5rem; padding-left: 1.4rem; }
.idle { align-items: center; height: 33px; color: var(--quiet); font-size: 12px; }
.activity svg { flex: 1; min-width: 0; height: 33px; }
.large .activity { padding: 1rem; } .large .idle { height: auto; } .large svg { height: 7rem; }
.activity span { min-width: 3rem; font-size: 12px; text-align: right; white-space: nowrap; }
.ok { --series: var(--ok); } .rejected { --series: var(--rejected); } .failed { --series: var(--failed); } .axis { --series: var(--line); }
.activity rect { fill: var(--series); }
.legend { display: flex; gap: .8rem; margin-left: auto; color: var(--quiet); font-size: 12px; }
.legend span::before { content: ""; display: inline-block; width: 8px; height: 8px; margin-right: .3rem; border-radius: 2px; background: var(--series); }
.aggregate { color: inherit; } .aggregate code { color: var(--quiet); }
.rows > li { padding: .75rem 1rem; }
.summary { display: flex; flex-wrap: wrap; align-items: center; gap: .25rem .5rem; }
.summary .actions { margin-left: auto; }
.summary.small { align-items: baseline; gap: 0 1rem; margin-top: .4rem; color: var(--quiet); font-size: 12.5px; }
.boxed.rows > li { padding: .5rem .75rem; }
.failure { display: flex; align-items: start; gap: .75rem; }
.failure > div { flex: 1; min-width: 0; }
.pick { display: flex; flex: none; width: 2rem; margin: -.3rem -.5rem; padding: .5rem; }
.error { margin-top: .45rem; padding: .4rem .65rem; border-left: 2px solid var(--tone); border-radius: 0 6px 6px 0; background: color-mix(in srgb, var(--tone) 6%, transparent); }
.payload { max-height: 32rem; overflow: auto; padding: .85rem 1rem; background: var(--sunk); }
dl { display: grid; gap: .7rem; padding: .85rem 1rem; }
dt { color: var(--quiet); font-size: 12px; }
dd .aggregate { color: var(--accent); } dd .aggregate code { display: block; }
.chain { padding: .6rem 1rem; }
.chain ol { margin-left: 3px; padding-left: 1.1rem; border-left: 1px solid var(--edge); }
.chain ol ol ol ol ol { margin: 0; padding: 0; border: 0; }
.link { position: relative; display: flex; flex-wrap: wrap; align-items: center; gap: .15rem .6rem; padding: .35rem 0 .35rem 1.1rem; }
.link::before { content: ""; position: absolute; top: .85rem; left: 0; width: 7px; height: 7px; border-radius: 50%; background: var(--edge); }
[aria-current] > .link::before { background: var(--accent); }
.link time { margin-left: auto; }
.timeline li:not(:last-child) > .link::after { content: ""; position: absolute; top: 1.3rem; bottom: -.85rem; left: 3px; border-left: 1px solid var(--edge); }
.rows .payload { margin-top: .45rem; border-radius: 6px; }
`;

/** On a narrow screen, each row of a table becomes a block. */
const NARROW = `
@media (max-width: 60rem) {
  .columns { grid-template-columns: minmax(0, 1fr); }
  thead { display: none; }
  table, tbody { display: block; }
  tbody tr { display: flex; flex-wrap: wrap; align-items: start; gap: .35rem 1rem; padding: .75rem 1rem; }
  tbody tr:first-child { border: 0; }
  tbody tr > :nth-child(n) { min-width: 0; padding: 0; }
  tbody th, tbody .whole { flex-basis: 100%; }
  td.when:last-child, td.end { margin-left: auto; }
  .handlers th { flex: 1 1 auto; order: -1; }
  .handlers tr::before { content: ""; flex-basis: 100%; margin-top: -.35rem; }
  td.status { order: -1; }
  td.figure { text-align: left; }
  td.zero, td:has(> bdi:empty), .handlers td:has(.idle) { display: none; }
  [data-label]::before { content: attr(data-label); display: block; color: var(--quiet); font-size: 11.5px; }
  .bar { flex-wrap: wrap; column-gap: .75rem; padding-top: .7rem; }
  #tabs { order: 1; width: 100%; }
  .activity { padding: 0; }
  .idle { height: auto; }
}
@media (max-width: 46rem) {
  .bar, main { padding-inline: .85rem; }
  main { padding-top: 1rem; }
  #live { gap: 0; padding: .4rem; font-size: 0; }
  .bar { row-gap: .25rem; }
  .bulk .actions { width: 100%; }
  .bulk button { flex: 1 0 auto; justify-content: center; padding: 0 .4rem; }
  .filters .actions:has(a) { width: 100%; }
  .tenant input { width: 7rem; }
  .modes { flex-wrap: wrap; justify-content: end; }
  #tabs { flex-wrap: wrap; gap: 0 .9rem; font-size: 13px; }
  #tabs a { padding: .55rem 0 .45rem; }
  .tiles { grid-template-columns: 1fr 1fr; gap: .6rem; }
  .heading:has(> h2) { column-gap: .6rem; }
  .filters label { max-width: none; }
  .legend { order: 1; width: 100%; }
  input, select, button, .button { height: 2.4rem; }
  input, select { font-size: 16px; }
  .aggregate code { font-size: 11px; }
  .filters .actions, .filters .actions > *, .pager a { flex: 1 0 auto; justify-content: center; }
  .lookup, .lookup input { width: 100%; }
  .failure { flex-wrap: wrap; row-gap: .5rem; }
  .failure > .actions { width: 100%; padding-left: 1.75rem; }
  .summary .actions { width: 100%; margin-top: .25rem; }
  .dialog { margin-block: .5rem; padding: 1.1rem; }
}
`;

export const STYLES: string = BASE + FRAME + CONTROLS + CONTENT + NARROW;
