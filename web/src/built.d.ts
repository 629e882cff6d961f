// The modules that the plugins in web/build make.
declare module "virtual:lesson" {
  type Chapter = import("./learn/chapter").Chapter;
  const chapters: [opening: Chapter, ...Chapter[]];
  export default chapters;
}

declare module "virtual:menu" {
  const menu: import("./engine/types").Menu;
  export default menu;
}

declare module "virtual:course" {
  type Chapter = import("./learn/chapter").Chapter;
  const pages: Record<import("./engine/types").Chapter, [opening: Chapter, ...Chapter[]]>;
  export default pages;
}

declare module "virtual:ladder" {
  const flights: import("./engine/types").Flight[];
  export default flights;
}
