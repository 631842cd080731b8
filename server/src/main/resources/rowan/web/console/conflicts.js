/** @import { App, Entity, Version } from "./shapes.js" */
import { html } from "../dom.js";
import { bases, form } from "./forms.js";
import { differences } from "./differences.js";

/** An edit was refused because the entity has changed since it was read. */
export class Conflict extends Error {}

/**
 * A form that edits an entity. After a conflict it keeps what was typed and lists the other changes, and sending it
 * again then goes ahead.
 *
 * @param {string} id
 * @param {(Node | string)[]} children
 * @param {{app: App, entity: Entity, component?: string}} subject with the component that must still be there
 * @param {(version: Version) => Promise<void>} submit
 */
export function editForm(id, children, { app, entity, component }, submit) {
  const changes = html("div", { class: "changes" });
  const made = form(id, children, async () => {
    const base = bases.get(made) ?? entity;
    changes.replaceChildren();
    try {
      await submit(base.version);
    } catch (error) {
      if (!(error instanceof Conflict)) {
        throw error;
      }
      /** @type {Entity | null} */
      const now = await app.ask("entity", { key: entity.key });
      // Only changed fields are sent, so resending them to a deleted component would recreate just a part of it.
      if (!now || (component && !(component in now.defined || component in now.live))) {
        throw new Error(`${error.message} What you typed is still here, to copy.`, { cause: error });
      }
      bases.set(made, now);
      changes.append(listOf(differences(base, now)));
      throw new Error(`${error.message} What you typed is still here. Send it again to apply it over this:`, {
        cause: error,
      });
    }
  });
  bases.set(made, entity);
  made.append(changes);
  return made;
}

/** @param {[what: string, now: string][]} changes */
function listOf(changes) {
  const items = changes.flatMap(([what, now]) => [html("dt", {}, what), html("dd", {}, now)]);
  return items.length > 0 ? html("dl", {}, ...items) : html("p", { class: "note" }, "No field reads differently now.");
}
