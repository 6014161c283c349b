/**
 * Runs in the page's head, because it must work when no other script arrives. It puts a message and Try again in place
 * of an island that did not load, and shows a notice when one of the page's own scripts did not.
 */
export const REPORT_LOAD_FAILURES = `{
const $=(selector)=>document.querySelector(selector);
addEventListener('astro:hydration-error',({target})=>target.replaceChildren($('#not-loaded').content.cloneNode(true)));
addEventListener('error',({target})=>{if(target.tagName==='SCRIPT')$('[data-notice=not-loaded]').hidden=false},true);
addEventListener('click',({target})=>target.closest?.('[data-reload]')&&location.reload());
addEventListener('online',()=>$('astro-island[ssr] [data-reload],[data-notice=not-loaded]:not([hidden])')&&location.reload());
}`;
