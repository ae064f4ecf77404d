/** Some fields are saved as they are left, and Back would take one away with the cursor still in it. */
export function leaveField(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}
