# Julia's writers, for make_fixtures.py.
using DelimitedFiles

with_missing(m) = replace(m, NaN => missing)
narrow = IOContext(stdout, :limit => true, :displaysize => (24, 60))

writers = Dict(
    "display Matrix" => (m, _) -> display(m),
    "display Matrix, missing" => (m, _) -> display(with_missing(m)),
    "display Vector" => (m, _) -> display(vec(m)),
    "display adjoint" => (m, _) -> display(permutedims(m)'),
    "display, shortened" => (m, _) -> show(narrow, "text/plain", m),
    "println" => (m, _) -> println(m),
    "println, missing" => (m, _) -> println(with_missing(m)),
    "writedlm" => (m, _) -> writedlm(stdout, m),
    "writedlm, commas" => (m, _) -> writedlm(stdout, m, ','),
    "writedlm, header" => (m, names) -> writedlm(stdout, [permutedims(names); m], ','),
)

print("Julia $VERSION\f")
for (writer, numbers, columns, _) in Iterators.partition(readlines(), 4)
    m = stack([parse.(Float64, split(row)) for row in split(numbers, ';')], dims = 1)
    writers[writer](all(isinteger, m) ? Int.(m) : m, split(columns, '\t'))
    print('\f')
end
