declare module "virtual:lesson" {
  type Chapter = import("./chapter").Chapter;
  const chapters: [opening: Chapter, ...Chapter[]];
  export default chapters;
}
