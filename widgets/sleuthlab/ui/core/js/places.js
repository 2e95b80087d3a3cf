// Two apps of a kind in one notebook each have a place of their own in the browser's storage. The
// first is the shelf itself, so an app that is alone always finds the work that is kept there.

// Who has each place, for a browser that cannot store that.
const unstoredOwners = new Map();
const placesInUse = new Set();

// Returns the key of this app's place. An app is known by its `origin`: see origin.py.
function claimPlace(model, signal) {
  const shelf = placeOf(model, model.get("shelf"));
  const { cell, nth, kind } = model.get("origin");
  // Only JupyterLab has this.
  const notebook = model.widget_manager?.context;
  const list = `${shelf}:owners:${notebook?.path ?? location.pathname}`;
  const me = `${cell}/${nth}`;

  let owners = unstoredOwners.get(list) ?? ["/1"];
  try {
    owners = [...JSON.parse(stored(list))];
  } catch {
    // There has never been more than one here.
  }
  // A cell that has yet to be run keeps its place, until it is deleted or no longer names the app.
  const cells = [...(notebook?.model?.cells ?? [])];
  const waiting = (owner) =>
    cells.some(({ id, sharedModel }) => id !== cell && owner.startsWith(`${id}/`) && sharedModel.getSource().includes(`${kind}(`));
  const taken = (owner) => [...placesInUse].some((view) => view.list === list && view.me === owner) || waiting(owner);

  if (!owners.includes(me)) {
    const free = owners.findIndex((owner) => !taken(owner));
    owners[free < 0 ? owners.length : free] = me;
    try {
      localStorage.setItem(list, JSON.stringify(owners));
    } catch {
      unstoredOwners.set(list, owners);
    }
  }
  const view = { list, me };
  placesInUse.add(view);
  signal.addEventListener("abort", () => placesInUse.delete(view));
  const place = owners.indexOf(me);
  return place ? `${shelf}#${place + 1}` : shelf;
}
