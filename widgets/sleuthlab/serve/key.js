// Shows the server the teacher key. It answers with a pass and the teacher's cards, or says why not.

const { base } = document.currentScript.dataset;

async function present(key) {
  try {
    const reply = await fetch(`${base}voila/key`, { headers: { "Sleuthlab-Key": encodeURIComponent(key) } });
    return await reply.json();
  } catch {
    return { refused: "The class cannot be reached. Try again." };
  }
}
