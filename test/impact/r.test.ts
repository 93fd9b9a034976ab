import { describe, expect, test } from "vitest";
import { analyse } from "../../src/impact/r/index.js";
import { analyser, ORDERS } from "./flow-support.js";

const { analysed, expectMarkedUses } = analyser(analyse, "a.R");
const READ = 'd <- readr::read_csv("data/orders.csv")\n';
const FENCE = "```";

describe("uses", () => {
  test.each(
    Object.entries({
      "another table, a comment and a string are no uses": `${READ}shops <- read.csv("data/shops.csv")
shops$town
# d$town
shops |> filter(town == "id", id %in% d$id)  # id
d <- shops
d$town`,
      "base R": `${READ}d$town; d[["id"]]  # town id
d[d$amount > 1, c("day", "status")]$day  # amount day status
d[, 3]  # town
with(d, tapply(amount, town, sum))  # amount town
subset(d, status == "paid", select = -id)  # status id
aggregate(amount ~ day, d, sum)$day  # amount day
for (name in c("id", "day")) d[[name]]  # id day`,
      "an assignment changes only its own copy": `${READ}e <- d
e$town <- "here"
e$town
d$town  # town
d$amount[d$id == 1] <- 0  # amount id
names(d)[names(d) == "day"] <- "date"  # day
d$date
d$status  # status`,
      "both pipes": `${READ}d %>%
  filter(status == "paid") %>%  # status
  mutate(amount = amount * 2, town = "all") |>  # amount
  group_by(town, day) %>%  # day
  summarise(amount = sum(amount)) %>%  # amount
  arrange(desc(amount))
d %>% lm(amount ~ town, data = .)  # amount town
d %>% .$id  # id`,
      "select and rename": `${READ}d |> select(place = town, id:day, starts_with("am")) |>  # town id day
  filter(place == 1, amount > 1)  # amount
KEYS <- c("id", "day")  # id day
select(d, all_of(KEYS))  # id day
d |> rename(state = status) |>  # status
  count(state)
d |> mutate(across(c(id, amount), ~ .x * 2))  # id amount`,
      tidyr: `${READ}d |> pivot_longer(c(amount, id), names_to = "what") |>  # amount id
  filter(what == "id", town == "a")  # town
d |> separate(day, into = c("year", "town")) |>  # day
  count(town)
d |> spread(status, amount) |> drop_na(town)  # status amount town`,
      joins: `${READ}shops <- read.csv("data/shops.csv")
shops |> left_join(d, by = c("status" = "town")) |>  # town
  pull(amount.y)  # amount
left_join(d, shops, by = "id") |>  # id
  mutate(town = coalesce(town.x, town.y)) |>  # town
  count(town)
inner_join(d, shops, join_by(id == day))  # id
merge(shops, d, by.x = "id", by.y = "day")  # day`,
      plots: `${READ}p <- ggplot(d, aes(day, amount)) +  # day amount
  labs(x = "town")
p + geom_point(aes(colour = status)) +  # status
  geom_line(data = shops, aes(group = id)) +
  facet_wrap(~town)  # town
plot_ly(d, x = ~id) %>%  # id
  add_lines(y = ~amount)  # amount`,
      "functions that pass a bare name on": `load_table <- function(name) read.csv(file.path("data", paste0(name, ".csv")))
total <- function(table, by, ...) table |> group_by({{ by }}, ...) |> summarise(n = sum(amount))  # amount town day
total(load_table("orders"), town, day)  # town day
total(load_table("shops"), status)`,
      "data.table": `d <- data.table::fread("data/orders.csv")
d[status == "paid", .(total = sum(amount)), by = town][order(total, town)]  # status amount town
d[, id := 1]
d[, id]
setnames(d, "day", "date")  # day
d[, .(date)]`,
      "all the files of a folder": `tables <- lapply(list.files("data", "\\\\.csv$", full.names = TRUE), read.csv)
do.call(rbind, tables)$town  # town`,
      "a sourced file, and a Shiny app": {
        "R/load.R": 'orders <- function() read.csv(here::here("data", "orders.csv"))',
        "scripts/a.R": 'source("R/load.R")\norders()$id  # id',
        "app/global.R": 'sales <- read.csv("../data/orders.csv")',
        "app/server.R": `function(input, output) {
  output$plot <- renderPlot({ hist(chosen()$amount) })  # amount
  chosen <- reactive(filter(sales, town == input$town))  # town
  callModule(function(input, output, session, rows) rows()$day, "days", rows = chosen)  # day
}`,
      },
      "code that is not followed proves nothing": `${READ}clean(d, town)$id  # ?town ?id`,
      "only the chunks that run are code": {
        "notes/a.qmd": `d$id
${FENCE}{r}
d <- read.csv("../data/orders.csv")
${FENCE}
There are \`r length(d$town)\` towns.  # town
${FENCE}{r}
#| eval: false
d$day
${FENCE}
${FENCE}{r broken}
d$(
${FENCE}
${FENCE}{r}
d$amount  # amount
${FENCE}`,
      },
    }),
  )("%s", (_, source) => expectMarkedUses(source));

  test("a name is known as its reader spells it", async () => {
    const source = `read.csv("data/orders.csv")$Unit.Price
janitor::clean_names(read_csv("data/orders.csv"))$unit_price
read_csv("data/orders.csv") |> select(\`Unit Price\`)`;
    const { uses } = await analysed(source, { ...ORDERS, columns: ["Unit Price"] });
    expect(uses.map(({ line, column, start }) => [line, column, start])).toEqual([
      [1, "Unit Price", undefined],
      [2, "Unit Price", undefined],
      [3, "Unit Price", 39],
    ]);
  });

  test("a notebook in R is followed, and one in Python is left alone", async () => {
    const notebook = (language) =>
      JSON.stringify({
        cells: [{ cell_type: "code", source: [READ, "d$town"] }],
        metadata: { kernelspec: { language } },
      });
    const { uses, understood } = await analysed({ "r.ipynb": notebook("R"), "py.ipynb": notebook("python") });
    expect([uses.map(({ column }) => column), understood]).toEqual([["town"], ["r.ipynb"]]);
  });

  test.each([
    ['filter(d, status %in% c("paid"))', { kind: "labels", labels: ["paid"] }],
    ['mutate(d, n = case_when(status == "paid" ~ 1))', { kind: "labels", labels: ["paid"] }],
    ['factor(d$status, levels = "paid")', { kind: "labels", labels: ["paid"] }],
    ["d[[4]]", { kind: "position" }],
    ['as.Date(d$status, "%d/%m/%Y")', { kind: "date-format", format: "%d/%m/%Y" }],
  ])("%s needs more than the column", async (line, need) => {
    expect((await analysed(READ + line)).uses).toContainEqual(
      expect.objectContaining({ column: "status", needs: [need] }),
    );
  });
});

describe("reads", () => {
  const PATH = 'P <- "data/orders.csv"\n';
  const nullMarkers = ["NaN", "nan", "NA"];
  test.each([
    ["read.csv(P)", { delimiter: ",", headerLine: 1, decimal: ".", nullMarkers }],
    ["read.csv2(P, head = F)", { delimiter: ";", headerLine: 0, decimal: ",", nullMarkers }],
    [
      'read.table(P, TRUE, "|", na.strings = "-")',
      { delimiter: "|", headerLine: 1, decimal: ".", nullMarkers: ["NaN", "nan", "-"] },
    ],
    ["read_tsv(P, skip = 2)", { delimiter: "\t", headerLine: 3, decimal: ".", nullMarkers }],
    ["read_delim(P)", { headerLine: 1, decimal: ".", nullMarkers }],
    ["fread(P)", { nullMarkers: ["NaN", "nan", "#N/A", "NA"] }],
    ["arrow::read_parquet(P)", undefined],
  ])("%s", async (line, options) => {
    const { reads } = await analysed(PATH + line);
    expect(reads.map((read) => [read.line, read.certainty, read.options])).toEqual([[2, "proven", options]]);
  });

  test.each([
    ["print(head(d)); summary(d)", true],
    ["upload(select(d, id))", true],
    ["ggsave('a.png', ggplot(d, aes(id)))", true],
    ["upload(d)", false],
    ["write_csv(d, 'out.csv')", false],
    ["d[[readline()]]", false],
    ["lm(amount ~ ., d)", false],
    ["pivot_longer(d, -id)", false],
    ["summarise(d, across(everything(), mean))", false],
    ["f <- function(x, test) filter(x, {{ test }}); f(d, amount > 1)", false],
  ])("after %s, followed is %s", async (line, followed) => {
    expect((await analysed(READ + line)).reads).toMatchObject([{ followed }]);
  });

  test("a line that writes the file is no read", async () => {
    const { reads, writes } = await analysed('write.csv(cars, file = "data/orders.csv")');
    expect([reads, writes.map(({ line }) => line)]).toEqual([[], [1]]);
  });
});

describe("a name that the table lacks", () => {
  const absentIn = async (code) =>
    (await analysed(READ + code)).uses.filter((use) => use.absent).map((use) => use.column);

  test.each([
    "d$cty",
    'd[, "cty"]',
    "d |> filter(id > 1) |> group_by(cty)",
    'filter(d, cty == "a")',
    "summarise(d, sum(cty))",
    "ggplot(d, aes(cty)) + geom_bar()",
  ])("is reported in %s", async (code) => expect(await absentIn(code)).toEqual(["cty"]));

  test.each([
    "d$cty <- 1; d$cty",
    "d |> mutate(cty = 1) |> count(cty) |> arrange(n)",
    "cty <- 1; filter(d, cty == 1)",
    "filter(d, id %in% islands, pi > 1)",
    "if (!is.null(d$cty)) d$cty",
    'if ("cty" %in% names(d)) d$cty',
    'select(d, any_of("cty"))',
    "tryCatch(d$cty, error = print)",
    "left_join(d, shops) |> select(cty)",
    'd |> mutate(across(id, round, .names = "r_{.col}")) |> pull(r_id)',
    "ggplot(d, aes(id, after_stat(density))) + geom_bar(aes(y = ..count..))",
    "ggplot(d, aes(cty)) + geom_point(data = shops)",
  ])("is not reported in %s", async (code) => expect(await absentIn(code)).toEqual([]));
});

test.each([
  ["does not parse", "x <- d$id +* 1"],
  ["is nested too deeply", `x <- ${"d$id + ".repeat(20_000)}1`],
])("a statement that %s is a gap, and stops no other", async (_, code) => {
  const { uses, reads, gaps } = await analysed(`${READ}${code}\nd$town`);
  expect(uses).toContainEqual(expect.objectContaining({ column: "town", certainty: "proven" }));
  expect([reads.map(({ followed }) => followed), gaps.length]).toEqual([[false], 1]);
});
