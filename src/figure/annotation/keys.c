/* Builds the legend from each panel's entries. --key adds entries and renames them. */
#include "figure/figure.h"

#include "figure/layer/layers.h"

#include <string.h>

enum { LIST_SIZE = 200 };

static bool find_cell(const gg_panel *panel, const gg_glyph *name, gg_point *cell)
{
    return (name->code != GG_NOT_A_CHARACTER || panel->result->words) &&
           (panel->view->find ? panel->view->find(panel, name, cell)
                              : gg_result_find(panel->result, panel->window, name, cell));
}

static bool rename_entry(gg_panel *panel, const gg_assignment *key, bool by_character)
{
    for (gg_legend_entry *entry = panel->legend.entries;
         entry < panel->legend.entries + panel->legend.count; entry++) {
        const char *name = by_character ? entry->character : entry->label;
        if (!entry->is_keyed && name && strcmp(name, key->name.text) == 0) {
            entry->label = key->text;
            return entry->is_keyed = true;
        }
    }
    return false;
}

/* A key's name is tried as a character first, and as an entry's label last. For example, `N=north`
 * explains the letter N if the picture has one, and otherwise renames the entry "N". */
static void apply_key(gg_panel *panel, const gg_assignment *key)
{
    const gg_result *result = panel->result;
    gg_legend_entry entry = {GG_SAMPLE_CELL, .label = key->text, .is_keyed = true};
    if (gg_describe_layer(panel, &key->name, &entry) ||
        gg_describe_path(panel, key->name.text, &entry)) {
        gg_add_entry(panel, entry);
        return;
    }
    if (rename_entry(panel, key, true))
        return;
    if (find_cell(panel, &key->name, &entry.cell)) {
        entry.character = result->grid.glyphs[gg_result_symbol(result, entry.cell)].text;
        gg_add_entry(panel, entry);
    } else {
        rename_entry(panel, key, false);
    }
}

static bool is_shown(const gg_panel *panel, const gg_legend_entry *entry)
{
    const gg_style *style = panel->style;
    if (style->medium == GG_MEDIUM_TEXT)
        return false;
    return style->legend == GG_UNSET ? entry->is_keyed || (panel->view->traits & GG_HAS_LEGEND)
                                     : style->legend;
}

static gg_colour colour_of(const gg_legend_entry *entry)
{
    gg_ink ink = entry->sample == GG_SAMPLE_BAR ? gg_ramp_ink(entry->scale->ramp, 0.7) : entry->ink;
    return entry->inks->colours[ink];
}

static bool same_entry(const gg_legend_entry *a, const gg_legend_entry *b)
{
    return a->sample == b->sample && strcmp(a->label, b->label) == 0 &&
           gg_same_colour(colour_of(a), colour_of(b)) &&
           (a->sample != GG_SAMPLE_BAR ||
            (a->scale->is_log == b->scale->is_log && a->scale->low == b->scale->low &&
             a->scale->high == b->scale->high));
}

/* Adds a panel's entries to the legend, skipping duplicates and keeping the order of both lists. A
 * new entry goes before the panel's next entry that the legend already has. For example, merging B,
 * C into A, C gives A, B, C. */
static void merge_entries(gg_legend *legend, gg_panel *panel, int index)
{
    int before = legend->count;
    for (int i = panel->legend.count; i-- > 0;) {
        gg_legend_entry entry = panel->legend.entries[i];
        entry.panel = index;
        entry.inks = &panel->inks;
        entry.scale = &panel->scale;
        if (!is_shown(panel, &entry))
            continue;
        int match = 0;
        while (match < legend->count && (legend->entries[match].panel == index ||
                                         !same_entry(&legend->entries[match], &entry)))
            match++;
        if (match < legend->count) {
            legend->entries[match].is_shared = true;
            before = match;
            continue;
        }
        memmove(legend->entries + before + 1, legend->entries + before,
                (size_t)(legend->count++ - before) * sizeof entry);
        legend->entries[before] = entry;
    }
}

static bool is_listed(const gg_legend *legend, const char *label)
{
    for (int i = 0; i < legend->count; i++)
        if (strcmp(legend->entries[i].label, label) == 0)
            return true;
    return false;
}

/* A style serves many figures, so none is expected to use all of its paints and keys. */
static bool may_go_unused(const gg_assignment *assignment)
{
    return assignment->statement->origin == GG_FROM_STYLE;
}

typedef struct unused_names {
    char names[LIST_SIZE];
    gg_position first;
} unused_names;

static void add_unused(unused_names *absent, const gg_assignment *assignment)
{
    char quoted[LIST_SIZE] = "";
    gg_append(quoted, sizeof quoted, " '%s'", assignment->name.text);
    if (!absent->names[0])
        absent->first = assignment->statement->position;
    if (!strstr(absent->names, quoted))
        gg_append(absent->names, sizeof absent->names, "%s", quoted);
}

static void note_unused_keys(const gg_figure *figure, gg_report *report)
{
    unused_names absent = {.names = ""};
    bool has_hidden_keys = false;
    for (const gg_panel *panel = figure->panels; panel < figure->panels + figure->count; panel++) {
        const gg_assignments *keys = &panel->style->keys;
        for (const gg_assignment *key = keys->items; key < keys->items + keys->count; key++) {
            if (panel->style->legend == false)
                has_hidden_keys |= !may_go_unused(key);
            else if (!may_go_unused(key) && !is_listed(&figure->legend, key->text))
                add_unused(&absent, key);
        }
    }
    const gg_style *style = figure->panels[figure->count - 1].style;
    if (has_hidden_keys && figure->legend.count == 0)
        gg_note(report, GG_AT_OPTION("key"), "--key has no effect with --no-legend");
    if (style->legend == true && style->keys.count == 0 && figure->legend.count == 0)
        gg_note(report, GG_AT_OPTION("legend"),
                "this view has nothing for --legend to explain; --key adds to it");
    if (absent.names[0])
        gg_note(report, GG_AT_STATEMENT(absent.first),
                "the legend leaves out what the picture does not show:%s", absent.names);
}

bool gg_uses_paint(const gg_figure *figure, const gg_assignment *paint)
{
    for (int i = 0; i < figure->count; i++)
        if (find_cell(&figure->panels[i], &paint->name, &(gg_point){0}) ||
            gg_find_in_layers(&figure->panels[i], &paint->name, &(gg_symbol){0}))
            return true;
    return false;
}

static void note_unused_paints(const gg_figure *figure, gg_report *report)
{
    const gg_assignments *paints = &figure->panels[figure->count - 1].style->paints;
    unused_names absent = {.names = ""};
    for (int i = 0; i < paints->count; i++)
        if (!may_go_unused(&paints->items[i]) && !gg_uses_paint(figure, &paints->items[i]))
            add_unused(&absent, &paints->items[i]);
    if (absent.names[0])
        gg_note(report, GG_AT_STATEMENT(absent.first), "--paint names what no cell prints as:%s",
                absent.names);
}

/* Among several panels, a bar that only one of them uses stands with that one. A terminal prints
 * every bar in the legend. */
static void move_own_bars(gg_figure *figure)
{
    gg_legend *legend = &figure->legend;
    int count = legend->count;
    legend->count = 0;
    for (int i = 0; i < count; i++) {
        gg_legend_entry entry = legend->entries[i];
        if (entry.sample == GG_SAMPLE_BAR && !entry.is_shared && gg_is_sheet(figure) &&
            !gg_is_half_blocks(figure->panels))
            figure->panels[entry.panel].own_bar = entry;
        else
            legend->entries[legend->count++] = entry;
    }
}

gg_status gg_gather_legend(gg_figure *figure, gg_report *report)
{
    const gg_assignments *last = &figure->panels[figure->count - 1].style->keys;
    size_t most = 0;
    for (int i = 0; i < figure->count; i++) {
        gg_panel *panel = &figure->panels[i];
        for (int key = 0; key < panel->style->keys.count; key++)
            apply_key(panel, &panel->style->keys.items[key]);
        /* The panels share one legend, so the last panel's keys rename entries in every panel. */
        for (int key = 0; key < last->count && i + 1 < figure->count; key++)
            rename_entry(panel, &last->items[key], last->items[key].name.text[0] == '@');
        most += (size_t)panel->legend.count;
    }
    GG_TRY(GG_ALLOCATE(&figure->pool, figure->legend.entries, most));
    for (int i = 0; i < figure->count; i++)
        merge_entries(&figure->legend, &figure->panels[i], i);
    note_unused_keys(figure, report);
    note_unused_paints(figure, report);
    move_own_bars(figure);
    return GG_OK;
}

bool gg_uses_key(const gg_figure *figure, const gg_assignment *key)
{
    for (int i = 0; i < figure->count; i++)
        if (figure->panels[i].own_bar.label &&
            strcmp(figure->panels[i].own_bar.label, key->text) == 0)
            return true;
    return is_listed(&figure->legend, key->text);
}
