export default {
  title: "Locks",
  url: "https://example.com",
  baseUrl: "/",
  future: { v4: true },
  presets: [["classic", { docs: { routeBasePath: "/" }, blog: false }]],
  themeConfig: { navbar: { title: "Locks" } },
};
