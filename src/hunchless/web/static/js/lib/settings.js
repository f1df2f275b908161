/** @import { Settings } from "./types.js" */
import { call, explain } from "./api.js";
import { notify } from "./notice.js";
import { page } from "./page.js";

/** @type {Promise<unknown>} */
let saving = Promise.resolve();

/**
 * Save settings, one change after another so that a newcomer gets one cookie.
 * @param {Partial<Settings>} changes
 * @returns {Promise<boolean>} Whether they were saved.
 */
export function saveSettings(changes) {
  Object.assign(page.settings, changes);
  const saved = saving
    .then(() => call("PATCH", "settings", changes))
    .then(
      () => true,
      (error) => {
        notify(explain(error));
        return false;
      },
    );
  saving = saved;
  return saved;
}

/** @param {string} chosen */
export async function switchLanguage(chosen) {
  if (await saveSettings({ language: chosen })) location.reload();
}
