# R's writers, for make_fixtures.py.
invisible(Sys.setlocale("LC_ALL", "C.UTF-8"))

# The observations that a matrix counts.
events <- function(m, side) {
  names <- dimnames(m)[[side]]
  factor(rep(names[slice.index(m, side)], m), names)
}

distances <- function(m) {
  whole <- cbind(rbind(0, m), 0)
  names <- c(colnames(m)[1], rownames(m))
  dimnames(whole) <- list(names, names)
  as.dist(whole)
}

writers <- list(
  "write.csv" = function(m) write.csv(as.data.frame(m)),
  "write.csv, no row names" = function(m) write.csv(m, row.names = FALSE),
  "write.csv, empty NA" = function(m) write.csv(m, na = ""),
  "write.csv2" = function(m) write.csv2(as.data.frame(m)),
  "write.csv2, no row names" = function(m) write.csv2(m, row.names = FALSE),
  "write.table" = function(m) write.table(as.data.frame(m)),
  "write.table, no row names" = function(m) write.table(m, row.names = FALSE),
  "write.table, no names" = function(m) write.table(m, row.names = FALSE, col.names = FALSE),
  "write.table, tabs" = function(m) write.table(m, sep = "\t", col.names = NA),
  "print matrix" = print,
  "print data.frame" = function(m) print(as.data.frame(m)),
  "table" = function(m) print(table(events(m, 1), events(m, 2))),
  "table, named" = function(m) print(table(site = events(m, 1), kind = events(m, 2))),
  "table, one way" = function(m) print(table(events(m, 2))),
  "dist" = function(m) print(distances(m))
)

cat(R.version$language, " ", format(getRversion()), "\f", sep = "")
requests <- matrix(readLines("stdin", encoding = "UTF-8"), 4)
for (request in asplit(requests, 2)) {
  m <- do.call(rbind, lapply(strsplit(strsplit(request[2], ";")[[1]], " "), as.numeric))
  m[is.nan(m)] <- NA
  if (nzchar(request[3])) colnames(m) <- strsplit(request[3], "\t")[[1]]
  if (nzchar(request[4])) rownames(m) <- strsplit(request[4], "\t")[[1]]
  writers[[request[1]]](m)
  cat("\f")
}
