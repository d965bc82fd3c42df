// Runs the app, one job at a time. What a job has changed is stored before anybody hears of it.

import { keepStart, startKey } from "./kept-start.js";
import { startPython } from "./python.js";
import { NAME } from "./site.js";
import { dropSnapshot } from "./snapshot.js";
import { readIfChanged, write } from "./storage.js";

/**
 * @typedef {object} Job
 * @property {"speak" | "call" | "download" | "watch" | "unwatch" | "do_chore" | "rehearse" | "views"} method one of the bridge's
 * @property {any[]} values
 * @property {number} [id] given if an answer is wanted
 * @property {boolean} [isSearch] it waits for all else
 */

const RETRY_MS = 3000;
// After so long without a job, the page is complete, and nobody has chosen a card yet.
const REHEARSAL_MS = 1000;
const START_PAGE = new TextEncoder().encode('{"address": ""}');
const otherTabs = new BroadcastChannel(NAME);
/** @type {Job[]} */
let jobs = [];
/** @type {any} */
let device = null;
let revision = "";
let isWorking = false;
let choresPausedUntil = 0;
let timer = 0;
let retry = 0;
let lastAsked = 0;
let language = "";
let keptKey = "";
let keeping = 0;
let keepingDelay = 500;

/** A reason why the storage cannot be used. The page has a sentence for each. */
class Trouble extends Error {}

/** @param {unknown} error */
function troubleOf(error) {
  const name = error instanceof DOMException ? error.name : "";
  return new Trouble({ QuotaExceededError: "storage_full", VersionError: "newer_format" }[name] ?? "no_storage");
}

/** Takes over what another tab has stored. */
async function catchUp() {
  let stored;
  try {
    stored = await readIfChanged(revision);
  } catch (error) {
    const trouble = troubleOf(error);
    if (trouble.message === "newer_format") throw trouble;
    // The rules and the referee still work. Whatever needs storing will be refused.
    return postMessage({ trouble: trouble.message });
  }
  if (!stored) return;
  const refusal = device.load(stored.image);
  if (refusal) throw new Trouble(refusal);
  revision = stored.revision;
}

/**
 * Answers false if another tab has come first.
 * @returns {Promise<boolean>}
 */
async function store() {
  const changes = device.changes();
  if (!changes) return true;
  try {
    const next = await write(revision, changes[0], changes[1]);
    if (next === null) return false;
    revision = next;
  } catch (error) {
    const trouble = troubleOf(error);
    if (trouble.message === "storage_full" && (await dropSnapshot().catch(() => false))) return store();
    throw trouble;
  }
  device.mark_stored();
  otherTabs.postMessage(null);
  postMessage({ stored: true });
  return true;
}

/** @param {Job} job */
async function run(job) {
  try {
    for (;;) {
      await catchUp();
      const result = job.method === "views" ? null : device[job.method](...job.values);
      if (job.method === "speak") language = job.values[0];
      device.open_watches();
      if (await store()) return postMessage({ id: job.id, result, views: device.views() });
      device.undo();
    }
  } catch (error) {
    if (!(error instanceof Trouble)) console.error(error);
    device.undo();
    choresPausedUntil = performance.now() + RETRY_MS;
    postMessage({ id: job.id, trouble: error instanceof Trouble ? error.message : "fault" });
    // The bots wake when their tables are opened again.
    clearTimeout(retry);
    retry = setTimeout(refresh, RETRY_MS);
  }
}

/** @returns {Job | undefined} */
function nextJob() {
  const quick = jobs.findIndex((job) => !job.isSearch);
  if (quick >= 0) return jobs.splice(quick, 1)[0];
  const seconds = device.seconds_until_chore();
  if (seconds !== undefined) {
    const wait = Math.max(seconds * 1000, choresPausedUntil - performance.now());
    if (wait <= 0) return { method: "do_chore", values: [] };
    clearTimeout(timer);
    timer = setTimeout(work, wait);
  }
  return jobs.shift();
}

async function work() {
  if (isWorking || !device) return;
  isWorking = true;
  try {
    for (let job = nextJob(); job; job = nextJob()) await run(job);
    isWorking = false;
    clearTimeout(keeping);
    keeping = setTimeout(keepStartPage, keepingDelay);
  } catch (error) {
    fail(error);
  }
}

/** Called between jobs, when all that Python knows is stored. Opening the start page changes nothing. */
async function keepStartPage() {
  const key = startKey(revision, language);
  if (isWorking || !revision || key === keptKey) return;
  keptKey = key;
  try {
    const began = performance.now();
    const outcome = device.call("open_page", "", "", START_PAGE);
    // With many matches this takes long enough to delay a tap, so it then waits for a real pause.
    keepingDelay = Math.max(500, 30 * (performance.now() - began));
    await keepStart(key, outcome);
  } catch (error) {
    console.warn(error);
  }
}

function refresh() {
  if (!jobs.some((job) => job.method === "views")) jobs.push({ method: "views", values: [] });
  work();
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  dropSnapshot().catch(() => {}); // It may be the cause.
  postMessage({ state: error instanceof WebAssembly.CompileError ? "too-old" : "failed" });
}

/** @param {{site: [string, boolean], language: string}} wish */
async function start(wish) {
  const pyodide = await startPython((share) => postMessage({ progress: share }), wish.language);
  device = pyodide.pyimport("zwicker.pocket.bridge").Bridge(...wish.site);
  postMessage({ state: "running" });
  refresh();
  lastAsked = performance.now();
  rehearseWhenIdle();
}

function rehearseWhenIdle() {
  if (performance.now() - lastAsked < REHEARSAL_MS) return void setTimeout(rehearseWhenIdle, REHEARSAL_MS / 4);
  jobs.push({ method: "rehearse", values: [], isSearch: true });
  work();
}

otherTabs.onmessage = refresh;
self.onmessage = ({ data }) => {
  lastAsked = performance.now();
  if (data.hidden) keepStartPage();
  else if (data.start) start(data.start).catch(fail);
  else if (data.drop) jobs = jobs.filter((job) => !(job.isSearch && data.drop.includes(job.id)));
  else jobs.push(data);
  work();
};
