"use strict";
let node_crypto = require("node:crypto");
const require_core = require("./core.js");
const require_steps = require("./steps.js");
const require_quarantine = require("./quarantine.js");
const require_view = require("./view.js");
// build/page.js
const SCRIPT = "(function(){let e=({cells:e},t)=>e[t]??e[0]??0,t=(t,n)=>e(t,n)>>1,n=(t,n)=>e(t,n)%2==1;function r(e,t,...n){let r=document.createElement(e);return t&&(r.className=t),r.append(...n),r}function i(e){return document.getElementById(e)}function a(e,...t){return Object.assign(r(`th`,``,...t),{scope:e})}function o(e,t,n){i(e).replaceChildren(r(`thead`,``,r(`tr`,``,...t)),r(`tbody`,``,...n))}function s(e,t,n=`${t}s`){return`${c(e)} ${e===1?t:n}`}function c(e){return String(e).replace(/\\B(?=(\\d{3})+$)/g,`,`)}function l({contents:e},i,c,l){let u=(i,a)=>{let o=t(i,a),s=e[o]?.filter(Boolean).join(`: `)??``;return n(i,a)?r(`td`,o===0?`gone`:`changed`,r(`mark`,``,s)):r(`td`,o===0?`absent`:``,s)},d=e=>e.reduce((e,t)=>e+(l[t]?.length??0),0),f=({status:e})=>{let t=e.flatMap(({text:e,variants:t,after:n=``})=>t?d(t)>0?`${e} in ${s(d(t),`file`)}${n}`:[]:e);return t.length>0?t:[`nothing in these files`]},p=c.map(e=>a(`col`,`Variant ${e+1} `,r(`small`,``,s(d([e]),`file`)))),m=i.map(e=>r(`tr`,``,a(`row`,e.name),r(`td`,`status`,...f(e).map(e=>r(`div`,``,e))),...c.map(t=>u(e,t))));o(`grid`,[a(`col`,`Column`),a(`col`,`Status`),...p],m)}function u(e,t){let n=e.flatMap(e=>{let n=t[e]??[];if(n.length===0)return[];let i=n.slice(0,100).map(e=>r(`li`,``,e));n.length>100&&i.push(r(`li`,``,`${s(n.length-100,`more file`)}: filter by file.`));let a=n.length>1?` and ${s(n.length-1,`more file`)}`:``;return r(`details`,``,r(`summary`,``,r(`b`,``,`Variant ${e+1}`),` ${n[0]}${a}`),r(`ul`,`paths`,...i))});i(`files`).replaceChildren(...n)}function d(e,t,n){let[r,a,o]=i(`${e}-pages`).children,l=0,u=(e,t)=>e.addEventListener(`click`,()=>{e.ariaDisabled!==`true`&&(l+=t,n())});return u(a,-t),u(o,t),(n,i)=>{i&&(l=0);let u=Math.min(l+t,n.length),d=n.length<=t;return r.textContent=(d?``:`${c(l+1)}–${c(u)} of `)+s(n.length,e),Object.assign(a,{hidden:d,ariaDisabled:String(l===0)}),Object.assign(o,{hidden:d,ariaDisabled:String(u===n.length)}),n.slice(l,u)}}function f({gap:e},t,n){let r=[];for(let[i,a]of t.entries()){let t=a.variants.size+a.errors===0?{look:`gap`,text:a.gap?e:`filtered out`}:n(a),o=r.at(-1);o?.look===t.look&&o.text===t.text?o.to=i+1:r.push({...t,from:i,to:i+1})}return r}function p({contents:e},r,{variants:i}){let a=[...new Set([...i].map(e=>t(r,e)))].sort((e,t)=>t-e),[o]=a;if(o===void 0)return{look:`unread`,text:`not read`};let s=a.map(t=>e[t]?.[1]||e[t]?.[0]||`as expected`).join(` / `);if(a.length>1)return{look:`mixed`,text:s};let c=[...i].some(e=>n(r,e));return o===0?{look:c?`lost`:`none`,text:s}:{look:c?`other`:`was`,text:s,isNote:!!e[o]?.[1]}}let m=({look:e})=>e===`none`||e===`lost`;function h(e,t,n){let{look:r,text:i}=e,a=r===`lost`||r===`other`;if(r===`mixed`)return`files disagree: ${i}`;if(e.isNote||a&&n)return i;if(t?.isNote&&r===`was`)return`as expected again`;if(t&&t.text!==i)return m(e)?`went`:`${m(t)?`appeared as`:`changed to`} ${i}`;if(r!==t?.look&&a)return t?`still ${i}, no longer allowed`:`${i} from the start`}function g(e){let t=e=>e.map(e=>r(`div`,``,e)),n=e.slice(0,-4);if(n.length===0)return t(e.length>0?e:[`no change`]);let i=r(`details`,``,r(`summary`,``,s(n.length,`earlier change`)));return i.addEventListener(`toggle`,()=>{for(let e of t(n))i.append(e)},{once:!0}),[i,...t(e.slice(-4))]}function _(e,t,n,i){let o=({look:e,text:t,from:n,to:a})=>{let o=r(`span`,e,r(`span`,``,t));return o.style.flexGrow=String(i.slice(n,a).reduce((e,{gap:t=1})=>e+t,0)),o.title=`${t}: ${i[n]?.label}${a-n>1?` to ${i[a-1]?.label}`:``}`,o},s=t.slice(-100);s[0]?.from&&s.unshift({look:`mixed`,text:`many changes`,from:0,to:s[0].from});let c=r(`div`,`bar`,...s.map(o));return r(`tr`,``,a(`row`,e),r(`td`,``,c),r(`td`,`events`,...g(n)))}function v(e,t,n,r){let i=f(e,n,n=>p(e,t,n)),a=i.filter(({look:e})=>e!==`unread`&&e!==`gap`),o=a.flatMap((t,i)=>{if(i===0&&t.look===`lost`&&e.reference!==void 0&&a.length>1)return[];let o=h(t,a[i-1],r&&a[i-1]?.to!==t.from);return o?[`${n[t.from]?.label} ${o}`]:[]});return _(t.name,i,o,n)}function y(e,t){let n=t.flatMap(({label:e,errors:t})=>t?[`${e} ${s(t,`file`)} failed`]:[]),r=f(e,t,({errors:e})=>e?{look:`unread`,text:`error`}:{look:`was`,text:`read`});return n.length>0?[_(`Could not check`,r,n,t)]:[]}function b(e,t,c){let{variants:l,failed:u,timeline:d}=e,f=(d?.steps??[]).map(e=>({...e,variants:/* @__PURE__ */ new Set,errors:0})),[p,m]=[0,e.gap===`not checked`];for(let[e,t]of[...l,u].entries())for(let[n,r]of t.entries()){let t=f[d?.positions[e]?.[n]??-1];c(r)?t?e===l.length?t.errors++:t.variants.add(e):p++:m=!0}let h=t.filter(e=>e.cells.length>1||n(e,0)),g=f.length>0?[...y(e,f),...h.map(t=>v(e,t,f,m))]:[];i(`history`).hidden=g.length===0,o(`timeline`,[`Column`,r(`div`,`axis`,...[f[0],f.at(-1)].map(e=>r(`span`,``,`${e?.label} `))),`What happened`].map(e=>a(`col`,e)),g);for(let e of i(`legend`).querySelectorAll(`li`))e.hidden=!i(`timeline`).querySelector(`.bar > .${e.firstElementChild?.className}`);let _=f.some(e=>!e.gap&&e.variants.size+e.errors===0);i(`gap-meaning`).textContent=_?`${e.gap}, or filtered out`:e.gap,i(`unplaced`).textContent=p>0?`Left out: ${s(p,`file`)} with no date or partition.`:``}let x=JSON.parse(i(`data`).textContent??``),S=i(`dataset`),C=i(`column-filter`),w=i(`file-filter`),T=i(`differences`),E=d(`column`,50,()=>k(!1)),D=d(`variant`,20,()=>k(!1));function O({value:e}){let t=e.trim().toLowerCase();return e=>e.toLowerCase().includes(t)}function k(e,t=!1){let r=x[S.selectedIndex];if(!r)return;let[a,o]=[O(C),O(w)],s=r.variants.map(e=>e.filter(o)),c=s.flatMap((e,t)=>e.length>0?[t]:[]),d=r.columns.filter(({name:e})=>c.length>0&&a(e));T.checked&&(d=d.filter(e=>c.some(t=>n(e,t))),c=c.filter(e=>e===r.reference||d.some(t=>n(t,e))));let[f,p]=[E(d,e),D(c,e)],m=t?d:f;i(`nothing`).hidden=m.length>0,i(`matches`).hidden=m.length===0,i(`marks`).textContent=r.marks,i(`left-out`).textContent=r.leftOut,b(r,m,o),l(r,m,p,s),u(p,s)}function A(){history.replaceState([S.value,C.value,w.value,T.checked],``),k(!0)}for(let{name:e}of x)S.append(Object.assign(r(`option`,``,e),{value:e}));history.state&&([S.value,C.value,w.value,T.checked]=history.state),S.selectedIndex=Math.max(0,S.selectedIndex),i(`filters`).addEventListener(`input`,A),addEventListener(`hashchange`,A),i(`clear`).addEventListener(`click`,()=>{C.value=``,w.value=``,T.checked=!1,A(),C.focus()}),addEventListener(`beforeprint`,()=>k(!1,!0)),addEventListener(`afterprint`,()=>k(!1)),i(`explorer`).hidden=!1,k(!0)})();";
const STYLE = ":root { color-scheme: light dark; --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, \"DejaVu Sans Mono\", monospace; --page: #f6f7f9; --card: #fff; --ink: #1b2029; --soft: #566070; --line: #d9dee5; --edge: #7d8796; --wash: #eef1f5; --red: #b3202c; --red-wash: #fdeaeb; --amber: #7d4e00; --amber-wash: #fdf0cf; --green: #15692f; --green-wash: #e0f5e5; --blue: #1553b5; --blue-wash: #dfebfd; } @media screen and (prefers-color-scheme: dark) { :root { --page: #0f1319; --card: #181d26; --ink: #e6eaf0; --soft: #a0aab9; --line: #303947; --edge: #768194; --wash: #222935; --red: #ff9a9f; --red-wash: #431d23; --amber: #f3c667; --amber-wash: #403112; --green: #7edc98; --green-wash: #15341f; --blue: #9cc3ff; --blue-wash: #1a3052; } } * { box-sizing: border-box; } [hidden] { display: none !important; } :focus-visible { outline: 2px solid var(--blue); outline-offset: 2px; } body { max-width: 72rem; margin: 0 auto; padding: 1.5rem 1.25rem 4rem; background: var(--page); color: var(--ink); font: 0.9375rem / 1.5 Inter, system-ui, sans-serif; overflow-wrap: anywhere; } h1, h2, h3, p, ul { margin: 0; } h1 { font-size: 1.65rem; line-height: 1.3; color: var(--tone); } h2 { margin: 1.75rem 0 0.6rem; font-size: 1.15rem; } h3 { font-size: 1em; } ul { padding: 0; list-style: none; } code, .paths { font: 0.875em / 1.6 var(--mono); } a { color: var(--blue); } p code { padding: 0.1em 0.3em; border-radius: 4px; background: var(--wash); } summary, button, select { cursor: pointer; } summary, small, .soft, .status, .absent, ::placeholder { color: var(--soft); } .breaking { --tone: var(--red); --tint: var(--red-wash); } .warning { --tone: var(--amber); --tint: var(--amber-wash); } .additive { --tone: var(--green); --tint: var(--green-wash); } .notice { --tone: var(--blue); --tint: var(--blue-wash); } header { padding: 1rem 1.25rem; border-radius: 10px; background: var(--tint); } header p:first-child { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; } .card, .scroll { border: 1px solid var(--line); border-radius: 8px; background: var(--card); } .card { display: grid; gap: 0.15rem; margin: 0.5rem 0; padding: 0.7rem 1rem; border-left: 4px solid var(--tone); } details .card { content-visibility: auto; contain-intrinsic-size: auto 8rem; } .card h3 { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 0.6rem; } .card h3 code { margin-left: auto; color: var(--soft); } .card details p { margin: 0.3rem 0; user-select: all; } .badge { padding: 0.1rem 0.55rem; border-radius: 1rem; background: var(--tint); color: var(--tone); font-size: 0.8rem; font-weight: 600; white-space: nowrap; } .paths { padding: 0.2rem 0 0.4rem 1.1rem; } .scroll { max-height: 80vh; overflow: auto; } .listing:first-child .scroll, #history .scroll { max-height: 45vh; } table { width: 100%; border-spacing: 0; font-size: 0.875rem; } th, td { padding: 0.4rem 0.75rem; border-top: 1px solid var(--line); text-align: left; } thead th { position: sticky; top: 0; z-index: 1; border: 0; background: var(--wash); white-space: nowrap; } thead small { font-weight: 400; } tbody th { min-width: min(11rem, 30vw); font: 600 0.93em var(--mono); } #grid tbody th { position: sticky; left: 0; max-width: 20rem; background: var(--card); } #grid thead th:first-child { left: 0; z-index: 2; } #grid td, .events { white-space: nowrap; } mark { margin-left: -0.4rem; padding: 0.15rem 0.4rem; border-radius: 4px; font-weight: 600; } .changed mark, .other { background: var(--amber-wash); color: var(--amber); } .gone mark, .lost { background: var(--red-wash); color: var(--red); } #filters, .pages, .pages div { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5rem; } #filters { column-gap: 1.25rem; } #filters label { display: flex; align-items: center; gap: 0.4rem; max-width: 100%; white-space: nowrap; } input[type=\"search\"], select, button { min-width: 0; padding: 0.3rem 0.6rem; border: 1px solid var(--edge); border-radius: 6px; background: var(--card); color: inherit; font: inherit; } select { max-width: 16rem; } button[aria-disabled=\"true\"] { opacity: 0.45; cursor: default; } .pages { margin: 0.6rem 0; column-gap: 1.25rem; color: var(--soft); } #explorer h3 { margin: 1rem 0 0.4rem; } #explorer h3 small { margin-left: 0.5rem; font-weight: 400; } #timeline td:nth-child(2) { width: 60%; min-width: 18rem; } .axis { display: flex; justify-content: space-between; gap: 1rem; } .bar { display: flex; contain: inline-size; } .bar > span { flex: 1 1 0; min-width: 2px; overflow: hidden; border-radius: 4px; box-shadow: inset 0 0 0 1px; font-size: 0.75rem; line-height: 1.5rem; container-type: inline-size; } .bar span span { display: block; padding: 0 0.4rem; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; } @container (width < 2.5rem) { .bar span span { opacity: 0; } } .was { background: var(--blue-wash); color: var(--blue); } .mixed { background: repeating-linear-gradient(135deg, var(--red-wash) 0 5px, var(--card) 0 10px); color: var(--red); } .gap { background: linear-gradient(var(--edge), var(--edge)) center / 100% 1px no-repeat; color: var(--soft); text-align: center; } .bar .gap span { display: inline; background: var(--card); } .bar > .gap { box-shadow: none; } @container (width < 5.5rem) { .bar .gap span { opacity: 0; } } .legend .none, .bar > .none { box-shadow: none; outline: 1px dashed var(--edge); outline-offset: -1px; color: var(--soft); } #files { display: grid; gap: 0.2rem; } #nothing { padding: 0.75rem 0; } .unread { background: repeating-linear-gradient(90deg, var(--line) 0 2px, var(--card) 0 5px); color: var(--ink); } .legend, .names { display: flex; flex-wrap: wrap; gap: 0.1rem 1rem; margin: 0.3rem 0; } .legend { color: var(--soft); font-size: 0.8rem; } .legend b { display: inline-block; width: 1.3rem; height: 0.75rem; margin-right: 0.35rem; border-radius: 3px; vertical-align: -0.1rem; } #files b { color: var(--ink); } #legend b:not(.gap, .none) { box-shadow: inset 0 0 0 1px; } .before { background: var(--edge); fill: var(--edge); opacity: 0.55; } .after { background: var(--blue); fill: var(--blue); } .uses li { margin: 0.2rem 0; padding: 0.3rem 0.6rem; border-radius: 6px; background: var(--wash); } pre { margin: 0; font: 0.875em / 1.6 var(--mono); white-space: pre-wrap; } .change { margin: 0.3rem 0; padding: 0.35rem 1rem; border-left: 1px solid var(--line); } .change > details > summary { color: inherit; } .columns { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr)); gap: 1rem 2rem; margin: 0.6rem 0; font-size: 0.875rem; } .card .columns h3 code { margin: 0; color: inherit; font-size: 1em; font-weight: 600; } .card .columns p { margin: 0 0 0.3rem; user-select: auto; } .pattern { color: var(--amber); } .columns :is(th, td) { position: static; padding: 0.15rem 0.4rem; } del { color: var(--red); text-decoration: none; } ins { color: var(--green); text-decoration: none; } svg { display: block; max-width: 24rem; fill: var(--soft); font-size: 11px; } svg path { stroke: var(--line); } @media (width < 44rem) { body { padding-inline: 0.75rem; } th, td { padding-inline: 0.5rem; } .stacked, .stacked :is(tbody, tr, th, td) { display: block; } .stacked :is(thead, td:empty) { display: none; } .stacked tr:first-child th { border: 0; } .stacked td { padding-top: 0; border: 0; } .stacked td::before { content: attr(data-label) \": \"; color: var(--soft); } #history .scroll { max-height: 80vh; } #timeline thead th { white-space: normal; } #timeline, #timeline thead, #timeline tbody, #timeline tr, #timeline tbody th, #timeline td, #timeline thead th:nth-child(2) { display: block; } #timeline thead th:nth-child(odd) { display: none; } #timeline td { padding-top: 0; border: 0; white-space: normal; } #timeline td:nth-child(2) { width: auto; min-width: 0; } #grid .status { min-width: 8rem; overflow-wrap: normal; white-space: normal; } } @media print { body { print-color-adjust: exact; } .scroll, .listing:first-child .scroll, #history .scroll { max-height: none; } #filters, #column-pages, button { display: none; } details::details-content, details .card { content-visibility: visible; } .card:not(.change), .columns > li { break-inside: avoid; } }";
// src/output/render/html/markup.ts
var Markup = class {
	text;
	constructor(text) {
		this.text = text;
	}
};
function spell(content) {
	if (content instanceof Markup) return content.text;
	if (Array.isArray(content)) return content.map(spell).join("");
	if (content === false || content === null || content === void 0) return "";
	return require_core.visible(String(content)).replace(/[&<>"'[]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
function html(parts, ...contents) {
	return new Markup(parts.map((part, at) => part.replace(/\n\s*/g, "") + spell(contents[at])).join(""));
}
const withCode = (sentence) => sentence.split("`").map((piece, at) => at % 2 === 1 ? html`<code>${piece}</code>` : piece);
const inHtml = (pieces) => pieces.map((piece) => {
	if (typeof piece === "string") return piece;
	const text = html`<code>${piece.text}</code>`;
	return piece.url ? html`<a href="${piece.url}" rel="noreferrer">${text}</a>` : text;
});
// src/output/render/html/changes.ts
const MOST = {
	files: 1e3,
	columns: 60,
	drawnFiles: 100
};
const [WIDTH, HEIGHT, LINE, LABEL_WIDTH] = [
	300,
	72,
	20,
	100
];
const SIDES = ["before", "after"];
const rounded = (n) => n.toFixed(1);
const tallest = ({ before, after }) => Math.max(1, ...before, ...after);
const scaled = (rows, most, size) => rows > 0 ? Math.max(1, rows / most * size) : 0;
const tip = (bin, { before, after }, at) => html`<title>${bin}: ${require_core.grouped(before[at] ?? 0)} → ${require_core.grouped(after[at] ?? 0)}</title>`;
const chart = (name, height, content) => html`<svg viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label="${name}, before and after">${content}</svg>`;
function upright(name, counts, edges, axis) {
	const [most, step] = [tallest(counts), WIDTH / Math.max(1, edges.length - 1)];
	const width = Math.min(step * .42, 16);
	const bins = edges.slice(1).map((high, at) => {
		const bars = SIDES.map((side, nth) => {
			const height = scaled(counts[side][at] ?? 0, most, HEIGHT);
			const x = (at + .5) * step + (nth - 1) * width;
			return html`<rect class="${side}" x="${rounded(x)}" y="${rounded(HEIGHT - height)}" width="${rounded(width)}" height="${rounded(height)}"/>`;
		});
		return html`<g>${tip(`${axis(edges[at] ?? high)} to ${axis(high)}`, counts, at)}${bars}</g>`;
	});
	const ends = html`<path d="M0 ${HEIGHT}.5H${WIDTH}"/><text y="${HEIGHT + 14}">${axis(edges[0] ?? 0)}</text>
    <text x="${WIDTH}" y="${HEIGHT + 14}" text-anchor="end">${axis(edges.at(-1) ?? 0)}</text>`;
	return chart(name, HEIGHT + 18, [bins, ends]);
}
function sideways(name, counts, labels) {
	const most = tallest(counts);
	const lines = labels.map((label, at) => {
		const bars = SIDES.map((side, nth) => {
			const width = scaled(counts[side][at] ?? 0, most, WIDTH - LABEL_WIDTH);
			return html`<rect class="${side}" x="${LABEL_WIDTH}" y="${at * LINE + 2 + nth * 8}" width="${rounded(width)}" height="7"/>`;
		});
		const text = html`<text x="${LABEL_WIDTH - 6}" y="${at * LINE + 14}" text-anchor="end">${require_core.shorten(label, 14)}</text>`;
		return html`<g>${tip(label, counts, at)}${text}${bars}</g>`;
	});
	return chart(name, labels.length * LINE, lines);
}
function drawing({ name, histogram, nulls, status }, { rows }) {
	if (histogram && "edges" in histogram) return upright(name, histogram, histogram.edges, require_core.brief);
	if (histogram) return sideways(name, histogram, histogram.labels.map(require_core.cell));
	const split = (side, isAbsent) => isAbsent ? [0, 0] : [(rows[side] ?? 0) - (nulls[side] ?? 0), nulls[side] ?? 0];
	return sideways(name, {
		before: split("before", status === "added"),
		after: split("after", status === "removed")
	}, ["with a value", "null"]);
}
function column(change, table, isDrawn) {
	const { name, pattern, examples = [] } = change;
	const rows = examples.map((each) => html`<tr><td>${require_core.rowOf(each)}</td><td><del>${require_core.cell(each.before)}</del></td><td><ins>${require_core.cell(each.after)}</ins></td></tr>`);
	const heads = [
		table.key?.join(", ") || "Row",
		"Before",
		"After"
	].map((text) => html`<th scope="col">${text}</th>`);
	return html`<li>
    <h3><code>${name}</code></h3>
    <p class="soft">${inHtml(require_core.columnSummary(change))}</p>
    ${pattern && html`<p class="pattern">${pattern.detail}</p>`}
    ${isDrawn && drawing(change, table)}
    ${rows.length > 0 && html`<details><summary>Old and new values</summary><table><thead><tr>${heads}</tr></thead><tbody>${rows}</tbody></table></details>`}
  </li>`;
}
function file(table, at, isOpen = false) {
	const line = html`<b>${inHtml(require_core.tableName(table))}</b>: ${inHtml(require_core.tableSummary(table))}`;
	if (table.columns.length === 0) return html`<li class="card change"><p>${line}</p></li>`;
	const changed = require_core.changedColumns(table);
	const columns = changed.slice(0, MOST.columns).map((each) => column(each, table, at < MOST.drawnFiles));
	const rest = changed.length - columns.length;
	const body = changed.length > 0 ? html`<ul class="columns">${columns}</ul>${rest > 0 && html`<p>${require_core.moreInJson(rest, "column")}</p>`}` : html`<ul class="names">${table.columns.map(({ name, type }) => html`<li><code>${name}</code> <small>${type}</small></li>`)}</ul>`;
	return html`<li class="card change"><details ${isOpen && "open"}><summary>${line}</summary>${body}</details></li>`;
}
function changesSection(changes = []) {
	if (changes.length === 0) return [];
	const { tables, totals } = require_core.overview(changes);
	const full = require_core.shownInFull(changes);
	const listed = new Set(tables);
	const others = require_core.byInterest(changes).filter((table) => !listed.has(table));
	const rest = others.slice(0, MOST.files).map((table, at) => file(table, tables.length + at));
	const isDrawn = changes.some((table) => require_core.changedColumns(table).length > 0);
	return html`<section id="changes">
    <h2>${require_core.CHANGES_TITLE}</h2>
    ${isDrawn && html`<ul class="legend"><li><b class="before"></b>before</li><li><b class="after"></b>after</li></ul>`}
    <ul>${tables.map((table, at) => file(table, at, at === 0 || full.has(table)))}${totals.map((total) => html`<li class="card change"><p>${inHtml(total)}</p></li>`)}</ul>
    ${rest.length > 0 && html`<details><summary>More on ${require_core.count(rest.length, "file")}</summary><ul>${rest}</ul></details>`}
    ${others.length > rest.length && html`<p>${require_core.moreInJson(others.length - rest.length, "file")}</p>`}
  </section>`;
}
// src/output/render/html/marked-grid.ts
const WHOLE_FILE = "(whole file)";
function howItVaries(cells, after = "") {
	const lacking = cells.flatMap(({ type }, at) => type === null ? at : []);
	if (lacking.length > 0) return {
		text: "missing",
		variants: lacking,
		after
	};
	return cells.some(({ type }) => type !== cells[0]?.type) ? { text: `type varies${after}` } : void 0;
}
const isDrop = (row) => row.drift_status === "DROPPED_COLUMN";
const isRetype = (row) => row.drift_status === "DATA_TYPE_MUTATION";
const showsInType = (row) => isDrop(row) || isRetype(row) || row.drift_status === "NEW_COLUMN";
function againstEachOther(grid, rows) {
	const variants = grid.variants.map(({ files }) => files);
	const differing = new Set(rows.filter(showsInType).flatMap(({ files }) => files));
	const reference = Math.max(0, variants.findIndex(([file = ""]) => !differing.has(file)));
	return {
		variants,
		columns: grid.columns.map((column) => {
			const cells = variants.map((_, at) => ({
				type: require_core.typeIn(column, at),
				isMarked: require_core.typeIn(column, at) !== require_core.typeIn(column, reference)
			}));
			return {
				name: column.name,
				status: [howItVaries(cells) ?? { text: "consistent" }],
				cells
			};
		}),
		reference
	};
}
const NOTES = {
	"VALUE_DRIFT.key": "key repeats",
	"VALUE_DRIFT.label": "a label is gone",
	"VALUE_DRIFT.scale": "scale changed",
	"VALUE_DRIFT.rows": "row count changed",
	"VALUE_DRIFT.nulls": "nulls appeared",
	"VALUE_DRIFT.gap": "follows a gap",
	"VALUE_DRIFT.copy": "copy of another file",
	"VALUE_DRIFT.orphans": "refers to nothing",
	"VALUE_DRIFT.yaml": "needs quotes",
	"VALUE_DRIFT.swap": "values swapped",
	"VALUE_DRIFT.time": "times shifted",
	"VALUE_DRIFT.constant": "one value throughout",
	"VALUE_DRIFT.sentinel": "a number stands for null",
	"VALUE_DRIFT.marker": "text stands for null",
	"VALUE_DRIFT.ids": "ids replaced",
	"VALUE_DRIFT.accents": "letters mangled",
	"VALUE_DRIFT.dates": "names became dates",
	VALUE_DRIFT: "values changed",
	"CONSTRAINT_VIOLATION.key": "key repeats or is null",
	"CONSTRAINT_VIOLATION.unique": "values repeat",
	"CONSTRAINT_VIOLATION.values": "a value is not allowed",
	"CONSTRAINT_VIOLATION.min": "below the minimum",
	"CONSTRAINT_VIOLATION.max": "above the maximum",
	"CONSTRAINT_VIOLATION.pattern": "breaks the pattern",
	"CONSTRAINT_VIOLATION.references": "refers to nothing",
	"CONSTRAINT_VIOLATION.minRows": "too few rows",
	NULL_IN_REQUIRED_COLUMN: "holds a null",
	EMPTY_COLUMN: "only nulls",
	COLUMN_ORDER: "moved",
	RULE_VIOLATION: "breaks a rule",
	IRREGULAR_FILE: "irregular"
};
function noteOf({ drift_status: id, aspect, constraint }) {
	if (id === "FORMAT_CHANGED") return `${aspect}${/^(name|date|number)$/.test(aspect ?? "") ? " spelling" : ""} changed`;
	const meaning = () => require_core.checkFor(id).meaning.replace(/^./, (first) => first.toLowerCase()).replace(/\.$/, "");
	return NOTES[`${id}.${aspect ?? constraint}`] ?? NOTES[id] ?? meaning();
}
function splitByFindings({ variants }, rows) {
	const byFile = new Map();
	for (const [at, row] of rows.entries()) for (const file of row.files) require_core.obtain(byFile, file, () => []).push(at);
	return variants.flatMap(({ files }, variant) => Array.from(require_core.groupBy(files, (file) => String(byFile.get(file))).values(), (alike) => ({
		variant,
		files: alike,
		rows: new Set(byFile.get(alike[0] ?? "")?.flatMap((at) => rows[at] ?? []))
	})));
}
function byGridName({ columns }, rows) {
	const names = new Set(columns.map(({ name }) => name));
	const unexpected = new Set(rows.map((row) => row.drift_status === "NEW_COLUMN" ? row.column_name : row.renamed_to));
	const folded = new Map([...names].filter((name) => !unexpected.has(name)).map((name) => [name.toLowerCase(), name]));
	const found = new Map();
	for (const row of rows) {
		const whole = row.column_name ?? WHOLE_FILE;
		const own = row.key_columns ?? (row.aspect === "key" && !names.has(whole) ? whole.split(", ") : [whole]);
		for (const name of own) require_core.obtain(found, names.has(name) ? name : folded.get(name.toLowerCase()) ?? name, () => []).push(row);
	}
	for (const row of rows) if (isDrop(row) && row.renamed_to !== void 0 && !found.has(row.renamed_to)) found.set(row.renamed_to, [row]);
	return found;
}
function statusOf(row, name, parts) {
	const variants = parts.flatMap(({ rows }, at) => rows.has(row) ? at : []);
	const after = row.excused ? ` (${require_core.labelOf(row)})` : "";
	if (row.drift_status === "NEW_COLUMN" || row.renamed_to === name) return {
		text: "new",
		variants,
		after
	};
	if (isRetype(row)) return {
		text: `${row.actual_type}`,
		variants,
		after: `, not ${row.expected_type}${after}`
	};
	return {
		text: isDrop(row) ? "missing" : noteOf(row),
		variants,
		after
	};
}
function againstFindings(grid, all) {
	const read = new Set(grid.variants.flatMap(({ files }) => files));
	const rows = all.filter((row) => (row.severity !== "notice" || row.excused) && row.files.some((file) => read.has(file)));
	const parts = splitByFindings(grid, rows).sort((a, b) => b.files.length - a.files.length);
	const variants = parts.map(({ files }) => files);
	const findings = byGridName(grid, rows);
	const names = new Set(grid.columns.map(({ name }) => name));
	const columns = [...[...findings].filter(([name, own]) => !names.has(name) && (name === WHOLE_FILE || own.some(isDrop))).map(([name]) => name === WHOLE_FILE ? {
		name,
		type: ""
	} : {
		name,
		types: []
	}), ...grid.columns].map((column) => {
		const own = findings.get(column.name) ?? [];
		const cells = parts.map(({ variant, rows: found }) => {
			const type = require_core.typeIn(column, variant);
			const here = own.filter((row) => found.has(row));
			const note = [...new Set(here.filter((row) => !showsInType(row)).map(noteOf))].join(", ") || void 0;
			const finding = here.find(showsInType);
			if (finding) return {
				type: isRetype(finding) ? finding.actual_type : type,
				isMarked: true,
				note
			};
			return {
				type: own.find((row) => isRetype(row) && row.actual_type === type && ("type" in column || parts.some((part) => part.variant === variant && part.rows.has(row))))?.expected_type ?? type,
				isMarked: note !== void 0,
				note
			};
		});
		const status = own.length > 0 ? own.map((row) => statusOf(row, column.name, parts)) : [howItVaries(cells, " (allowed)") ?? { text: "as expected" }];
		return {
			name: column.name,
			status,
			cells
		};
	});
	const isCalm = ({ name }) => Number(!findings.has(name));
	return {
		variants,
		columns: columns.sort((a, b) => isCalm(a) - isCalm(b))
	};
}
// src/output/render/html/data.ts
function marksOf(reference, { version }) {
	if (reference === void 0) return `Marked cells differ from ${version === null ? "the baseline" : "the contract"}.`;
	return `Marked cells differ from variant ${reference + 1}, ${reference === 0 ? "the largest" : "which came first"}.`;
}
function leftOutOf({ grid: { left_out: rest } }) {
	if (!rest) return "";
	return `The grid and the timeline have no room for ${`${require_core.count(rest.variants, "more variant")}, with ${require_core.count(rest.files, "file")}`}. The findings cover every file.`;
}
function pageDatasets(report, datasets) {
	const rows = require_core.groupBy(report.rows, ({ dataset }) => dataset);
	const errors = require_core.groupBy([...report.errors, ...report.skipped ?? []], ({ dataset }) => dataset);
	const { kind, base } = report.baseline;
	const isWhole = base === void 0 && !report.intake && kind !== "previous";
	return datasets.map((dataset) => {
		const { name, grid } = dataset;
		const { variants, columns, reference } = (kind === "each-other" ? againstEachOther : againstFindings)(grid, rows.get(name) ?? []);
		const contents = [["missing", ""]];
		const positions = new Map([["null\0", 0]]);
		const encode = ({ type, note = "", isMarked }) => require_core.obtain(positions, `${type}\0${note}`, () => contents.push([require_core.visible(type ?? "missing"), note]) - 1) * 2 + Number(isMarked);
		const encoded = columns.map((column) => {
			const cells = column.cells.map(encode);
			return {
				name: require_core.visible(column.name),
				status: column.status,
				cells: cells.every((cell) => cell === cells[0]) ? cells.slice(0, 1) : cells
			};
		});
		const failed = [...new Set(errors.get(name)?.flatMap(({ file }) => file ?? []))];
		const timeline = require_steps.stepsOf([...variants, failed], isWhole);
		for (const step of timeline?.steps ?? []) step.label = require_core.visible(step.label);
		return {
			name: require_core.visible(name),
			reference,
			marks: marksOf(reference, dataset),
			leftOut: leftOutOf(dataset),
			gap: isWhole ? "no file" : "not checked",
			contents,
			variants: variants.map((files) => files.map(require_core.visible)),
			failed: failed.map(require_core.visible),
			columns: encoded,
			timeline
		};
	});
}
// src/output/render/uses-html.ts
const MOST_NAMED = 20;
function usesInHtml(row, view) {
	const lines = require_core.codeLines(row, view).map(({ place, text }) => html`<li>${inHtml([place])}<pre>${text}</pre></li>`);
	return [require_core.useSentences(row, lines.length > 0 ? void 0 : MOST_NAMED).map((pieces) => html`<p>${inHtml(pieces)}</p>`), lines.length > 0 && html`<ul class="uses">${lines}</ul>`];
}
// src/output/render/html/sections.ts
const MOST_UNFOLDED = 10;
const MOST_FILES = 100;
function header(report, view) {
	const notes = [require_core.noteOfFailOn(report, view), require_core.startAContract(report)];
	const needsAttention = require_core.exitCode(report) > 0 || !!report.quarantine?.files.length;
	return html`<header class="${require_core.exitCode(report, view.failOn) > 0 ? "breaking" : needsAttention ? "warning" : "additive"}">
    <p class="soft"><b>driftgate</b><time>${report.timestamp}</time></p>
    <h1>${require_core.verdict(report, view)}</h1>
    <p>${withCode(require_core.scope(report))}</p>
    ${report.intake?.dry_run && html`<p>${"This was a dry run: nothing was moved, written or sent."}</p>`}
    ${notes.map((note) => note && html`<p>${withCode(note)}</p>`)}
  </header>`;
}
function cards(title, noun, items) {
	if (items.length === 0) return [];
	const rest = items.slice(MOST_UNFOLDED);
	return html`<section><h2>${title}</h2><ul>${items.slice(0, MOST_UNFOLDED)}</ul>
    ${rest.length > 0 && html`<details><summary>${require_core.count(rest.length, `more ${noun}`)}</summary><ul>${rest}</ul></details>`}
  </section>`;
}
function places(row) {
	if (row.files.length < 2) return html`<div class="soft"><code>${require_core.placeOf(row)}</code></div>`;
	const rest = row.files.length - MOST_FILES;
	return html`<details><summary><code>${require_core.placeOf(row)}</code></summary><ul class="paths">
    ${row.files.slice(0, MOST_FILES).map((file) => html`<li>${file}</li>`)}
    ${rest > 0 && html`<li>${require_core.moreInJson(rest, "file")}</li>`}
  </ul></details>`;
}
function finding(row, report, view) {
	const waiver = require_core.waiverToPaste(row, view);
	const id = [row.drift_status, row.aspect ?? row.constraint].filter(Boolean).join(" · ");
	return html`<li class="card ${row.severity}">
    <h3><span class="badge">${require_core.labelOf(row)}</span> ${require_core.subject(row) || row.files[0]} <code>${id}</code></h3>
    <p>${require_core.explain(row)}</p>
    ${places(row)}
    ${usesInHtml(row, view)}
    ${row.flagged_files?.map((file) => html`<p>Flagged rows: <code>${file}</code></p>`)}
    <p>${require_core.excuseOf(row) ?? withCode(require_core.nextStep(row, report))}</p>
    ${waiver && html`<details><summary>A waiver for ${waiver.where}</summary><p><code>${waiver.json}</code></p></details>`}
  </li>`;
}
const unread = (tone, prefix, errors = []) => errors.map((error, at) => html`<li id="${prefix}-${at}" class="card ${tone}">${error.file && html`<h3>${require_core.placeOfError(error)}</h3>`}<p>${error.reason}</p></li>`);
function findings(report, view) {
	const sections = require_core.groupBy(require_core.listedRows(report), ({ severity, drift_status }) => severity !== "notice" ? "Findings" : drift_status === "UNCHECKED_FILE" ? "Not checked" : "Notices");
	const section = (title, noun) => cards(title, noun, sections.get(title)?.map((row) => finding(row, report, view)) ?? []);
	const updates = report.updates?.map((update) => html`<li class="card additive">${update}</li>`);
	return [
		cards("Could not check", "error", unread("breaking", "error", report.errors)),
		section("Findings", "finding"),
		section("Not checked", "notice"),
		section("Notices", "notice"),
		cards("Skipped", "file", unread("warning", "skipped", report.skipped)),
		cards("Contract changes", "change", updates ?? [])
	];
}
const scrolling = (label, content) => html`<div class="scroll" role="group" aria-label="${label}" tabindex="0">${content}</div>`;
function table(title, heads, rows) {
	if (rows.length === 0) return [];
	const cell = (content, at) => html`<td data-label="${heads[at + 1]}">${content}</td>`;
	const body = rows.map(([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map(cell)}</tr>`);
	const whole = html`<table class="stacked"><thead><tr>${heads.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead><tbody>${body}</tbody></table>`;
	return html`<section class="listing"><h2>${title}</h2>${scrolling(title, whole)}</section>`;
}
const OUTCOMES = {
	Allowed: "additive",
	Promoted: "additive",
	Blocked: "breaking",
	Waiting: "notice",
	passes: "additive",
	fails: "breaking",
	"not checked": "breaking"
};
const badge = (outcome) => html`<span class="badge ${OUTCOMES[outcome]}">${outcome}</span>`;
function datasetTable(datasets, { errors }) {
	const errorsOf = require_core.groupBy([...errors.keys()], (at) => errors[at]?.dataset);
	const errorLink = (name) => {
		const own = errorsOf.get(name) ?? [];
		return own.length > 0 && html` <a href="#error-${own[0]}">${require_core.count(own.length, "error")}</a>`;
	};
	const filled = [
		["Dataset", ({ name }) => name],
		["Result", ({ name, result }) => [badge(result), errorLink(name)]],
		["Role", (dataset) => dataset.role && inHtml(require_core.roleOf(dataset))],
		["Version", ({ version }) => version],
		["Files read", ({ files }) => require_core.grouped(files)],
		["Variants", ({ variants }) => require_core.grouped(variants)]
	].filter(([, cell]) => datasets.some(cell));
	return table("Datasets", filled.map(([head]) => head), datasets.map((dataset) => filled.map(([, cell]) => cell(dataset))));
}
const arrivals = ({ intake, quarantine }) => [table("Arrivals", [
	"File",
	"Outcome",
	"Dataset",
	"Moved to",
	"Why"
], intake?.files.map((each) => [
	each.file,
	badge(each.outcome),
	each.dataset,
	each.destination,
	each.reason
]) ?? []), table("In quarantine", [
	"File",
	"Dataset",
	"Since",
	"Why"
], quarantine?.files.map((each) => [
	each.file,
	each.dataset,
	each.since,
	require_quarantine.whyHeld(each)
]) ?? [])];
const pages = (noun) => html`<div id="${noun}-pages"><span role="status"></span>
  <button type="button" aria-label="Previous ${noun}s">Previous</button>
  <button type="button" aria-label="Next ${noun}s">Next</button>
</div>`;
const EXPLORER = html`<noscript><h2>Columns</h2><p>The grid and the timeline need JavaScript.</p></noscript>
<section id="explorer" hidden>
  <h2>Columns</h2>
  <div id="filters" role="search">
    <label>Dataset <select id="dataset" autocomplete="off"></select></label>
    <label>Column <input id="column-filter" type="search" autocomplete="off" placeholder="Part of a name"></label>
    <label>File <input id="file-filter" type="search" autocomplete="off" placeholder="Part of a path"></label>
    <label><input id="differences" type="checkbox" autocomplete="off"> Only differences</label>
  </div>
  <div class="pages">${pages("column")}${pages("variant")}</div>
  <p id="left-out"></p>
  <p id="nothing">Nothing matches the filters. <button id="clear" type="button">Clear the filters</button></p>
  <div id="matches">
    <div id="history">
      <h3>Timeline <small id="unplaced"></small></h3>
      <ul id="legend" class="legend">
        <li><b class="was"></b>as expected</li>
        <li><b class="other"></b>differs</li>
        <li><b class="lost"></b>missing</li>
        <li><b class="none"></b>absent, as expected</li>
        <li><b class="mixed"></b>files disagree</li>
        <li><b class="unread"></b>could not be read</li>
        <li><b class="gap"></b><span id="gap-meaning"></span></li>
      </ul>
      ${scrolling("Timeline", html`<table id="timeline"></table>`)}
    </div>
    <h3>By variant <small id="marks"></small></h3>
    ${scrolling("Columns by variant", html`<table id="grid"></table>`)}
    <h3>Files</h3>
    <div id="files"></div>
  </div>
</section>`;
// src/output/render/html.ts
const hashOf = (text) => `'sha256-${(0, node_crypto.createHash)("sha256").update(text).digest("base64")}'`;
const POLICY = [
	"default-src 'none'",
	`script-src ${hashOf(SCRIPT)}`,
	`style-src ${hashOf(STYLE)}`,
	"base-uri 'none'",
	"form-action 'none'",
	"require-trusted-types-for 'script'"
].join("; ");
function scripts(datasets) {
	return new Markup(`<script type="application/json" id="data">${require_core.escapeInJson(JSON.stringify(datasets), /<|(?<=##)\[/g)}<\/script>\n<script>${SCRIPT}<\/script>`);
}
function renderHtml(report, view = {}) {
	const datasets = require_view.datasetResults(report, view);
	const drawn = pageDatasets(report, datasets);
	const withColumns = drawn.filter(({ columns }) => columns.length > 0);
	const variants = (at) => (drawn[at]?.variants.length ?? 0) + (datasets[at]?.grid.left_out?.variants ?? 0);
	const summaries = datasets.map((dataset, at) => ({
		...dataset,
		variants: variants(at)
	}));
	return `${html`<!doctype html><html lang="en"><head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${new Markup(POLICY)}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>driftgate: ${require_core.verdict(report, view)}</title>
    <style>${new Markup(STYLE)}</style>
  </head><body>
    ${header(report, view)}
    <main>${datasetTable(summaries, report)}${findings(report, view)}${changesSection(report.changes)}${arrivals(report)}${withColumns.length > 0 && EXPLORER}</main>
    ${withColumns.length > 0 && scripts(withColumns)}
  </body></html>`.text}\n`;
}
exports.renderHtml = renderHtml;
