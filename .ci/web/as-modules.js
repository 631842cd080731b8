// The page's folder has no package.json to tell Node.js that its scripts are modules.
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  register(import.meta.url);
}

export function load(url, context, next) {
  return next(url, url.includes("/rowan/web/") ? { ...context, format: "module" } : context);
}
