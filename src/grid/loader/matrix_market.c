/* A Matrix Market file. A sparse one lists a row, a column and a value for each entry that is not
 * 0. A dense one gives the values column by column. A symmetric one gives only its lower half. */
#include "grid/loader/loader.h"

#include "base/limits.h"
#include "base/text/number.h"

typedef struct matrix_kind {
    bool is_sparse;
    bool is_pattern; /* its entries have no values, and are 1 */
    int mirror;      /* what an entry is multiplied by across the diagonal; 0 if nothing is there */
} matrix_kind;

static bool take(const char **text, const char *word)
{
    *text += strspn(*text, " \t");
    return gg_take_word(text, word);
}

static bool read_kind(const char *banner, matrix_kind *kind)
{
    if (!take(&banner, "matrix"))
        return false;
    kind->is_sparse = take(&banner, "coordinate");
    if (!kind->is_sparse && !take(&banner, "array"))
        return false;
    kind->is_pattern = take(&banner, "pattern");
    if (!kind->is_pattern && !take(&banner, "real") && !take(&banner, "integer"))
        return false;
    kind->mirror = take(&banner, "skew-symmetric") ? -1 : take(&banner, "symmetric");
    return kind->mirror != 0 || take(&banner, "general");
}

/* Two entries for one cell add up, as they do in other readers. */
static gg_status take_entry(gg_table_reader *reader, matrix_kind kind, gg_point cell)
{
    const gg_table *table = reader->table;
    double value = 1;
    if (!kind.is_pattern)
        GG_TRY(gg_take_value(reader, "all the entries that its header promises", &value));
    double *entry = &table->values[gg_rect_index(table->bounds, cell)];
    *entry = value == GG_NO_VALUE || *entry == GG_NO_VALUE ? GG_NO_VALUE : *entry + value;
    if (kind.mirror != 0 && cell.x != cell.y)
        table->values[gg_rect_index(table->bounds, (gg_point){cell.y, cell.x})] =
            *entry == GG_NO_VALUE ? *entry : 0 + *entry * kind.mirror;
    return GG_OK;
}

static gg_status take_sparse(gg_table_reader *reader, matrix_kind kind)
{
    double entries = 0;
    GG_TRY(gg_take_value(reader, "the count of entries", &entries));
    for (int64_t i = 0; (double)i < entries; i++) {
        int64_t row = 0;
        int64_t column = 0;
        GG_TRY(gg_take_count(reader, "an entry's row", reader->table->bounds.height, &row));
        GG_TRY(gg_take_count(reader, "an entry's column", reader->table->bounds.width, &column));
        GG_TRY(take_entry(reader, kind, (gg_point){(int)column - 1, (int)row - 1}));
    }
    return GG_OK;
}

gg_status gg_load_matrix_market(gg_table_reader *reader)
{
    const char *banner = reader->rest.begin;
    matrix_kind kind = {.mirror = 0};
    if (!take(&banner, "%%MatrixMarket"))
        return GG_DIFFERENT;
    if (!read_kind(banner, &kind)) {
        GG_TRY(gg_refuse_ambiguous(reader, banner, "a Matrix Market file must hold a real matrix"));
        return GG_DIFFERENT;
    }
    for (int word = 0; word < 5; word++)
        gg_take_token(reader);
    reader->comment = '%';
    int64_t rows = 0;
    int64_t columns = 0;
    GG_TRY(gg_take_count(reader, "the count of rows", GG_MAX_GRID_CELLS, &rows));
    GG_TRY(gg_take_count(reader, "the count of columns", GG_MAX_GRID_CELLS, &columns));
    if (kind.mirror != 0 && rows != columns)
        return GG_FAIL_AT(reader, reader->rest.begin - 1, "a symmetric matrix must be square");
    GG_TRY(gg_allocate_table(reader, columns, rows));
    if (kind.is_sparse)
        GG_TRY(take_sparse(reader, kind));
    for (int x = 0; x < columns && !kind.is_sparse; x++)
        for (int y = kind.mirror == 0 ? 0 : x + (kind.mirror < 0); y < rows; y++)
            GG_TRY(take_entry(reader, kind, (gg_point){x, y}));
    return gg_expect_end(reader);
}
