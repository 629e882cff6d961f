// Wrong: it answers the empty text after the last line break too.
for (const line of require("fs").readFileSync(0, "utf8").split("\n")) console.log(line % 4 ? "A" : "B");
