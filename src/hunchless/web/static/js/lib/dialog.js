/**
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>} The value of the button that closed it, if any.
 */
export function choiceIn(dialog) {
  dialog.returnValue = "";
  dialog.onclick = (event) => {
    if (event.target === dialog) dialog.close(); // Only the backdrop is outside its form.
  };
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue);
  });
}
