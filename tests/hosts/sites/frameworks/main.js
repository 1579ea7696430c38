// Lets a test render a recipe, or the bare tag, in each framework and each order of loading.

const root = document.getElementById("root");
const define = () => import("open-the-lock/element");
const onSolved = (moves) => {
  document.querySelector("output").textContent = moves.join(" ");
};

/** Each gives a function that renders these props, on the recipe or else on the tag. */
const FRAMEWORKS = {
  async react(isRecipe, order) {
    const { createElement, version } = await import("react");
    const { flushSync } = await import("react-dom");
    const { createRoot, hydrateRoot } = await import("react-dom/client");
    const { renderToString } = await import("react-dom/server");
    const { Lock } = await import("./Lock.tsx");
    window.version = version;
    let app;
    return async (props) => {
      const lock = isRecipe
        ? createElement(Lock, { ...props, onSolved })
        : createElement("open-the-lock", {
            ...props,
            "onlock-solved": ({ detail }) => onSolved(detail.moves),
          });
      if (order !== "defined late") await define();
      if (order === "hydrating" && !app) {
        root.innerHTML = renderToString(lock);
        app = hydrateRoot(root, lock);
      } else {
        app ??= createRoot(root);
        flushSync(() => app.render(lock));
      }
      await define();
    };
  },
  async vue() {
    const { h, render } = await import("vue");
    const { default: Lock } = await import("./Lock.vue");
    return (props) => render(h(Lock, { ...props, onSolved }), root);
  },
  async preact() {
    const { h, render } = await import("preact");
    const { Lock } = await import("./PreactLock.tsx");
    return (props) => render(h(Lock, { ...props, onSolved }), root);
  },
};

window.mount = async (framework, ...how) => {
  window.render = await FRAMEWORKS[framework](...how);
};
