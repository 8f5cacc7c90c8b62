// src/port/model-name.ts
function parseModel(name) {
  if (!name?.includes("/"))
    return;
  const slash = name.indexOf("/");
  return { provider: name.slice(0, slash), id: name.slice(slash + 1) };
}

export { parseModel };
