#include "base/memory.h"
#include "tools/play/menu.h"
#include "tools/play/show.h"

typedef SLICE(thorp_object) object_slice;

static object_slice objects_of(game *play, thorp_id scenario) {
    object_slice objects;
    FETCH(&play->scratch, objects, thorp_scenario_list_objects, play->pack, scenario, play->locale);
    return objects;
}

static const char *object_name(game *play, const thorp_object *object) {
    return object->name.length ? readable(play, object->name)
                               : id_of(play, THORP_DB_SYMBOLS, object->id);
}

static const char *state_name(game *play, thorp_id scenario, thorp_object_state setting) {
    thorp_text name = {0};
    thorp_state_read_name(play->pack, scenario, setting.object, setting.state, play->locale, &name);
    return name.length ? name.data : id_of(play, THORP_DB_SYMBOLS, setting.state);
}

void show_scene(console *ui) {
    game *play = &ui->play;
    page *out = &ui->text;
    thorp_village_info status = game_status(play);
    object_slice objects = objects_of(play, status.scenario);
    SLICE(thorp_object_state) settings;
    FETCH(&play->scratch, settings, thorp_run_list_objects, play->village);
    unsigned widest = 0;
    for (uint32_t i = 0; i < objects.count; i++) {
        unsigned width = page_measure(out, object_name(play, &objects.items[i]));
        widest = width > widest ? width : widest;
    }

    page_line(out, 0, INK_BOLD,
              phrase(play, "%s%s", name_of(play, THORP_DB_SCENARIOS, status.scenario),
                     status.won ? " · won" : ""));
    for (uint32_t i = 0; i < objects.count && i < settings.count; i++) {
        const thorp_object *object = &objects.items[i];
        begin_row(ui, i + 1, true);
        page_write(out, INK_NAME, object_name(play, object));
        page_tab(out, MENU_INDENT + widest + 2);
        page_write(out, INK_PLAIN, state_name(play, status.scenario, settings.items[i]));
        page_write(out, INK_FAINT,
                   phrase(play, " [%s%s]", id_of(play, THORP_DB_SYMBOLS, object->id),
                          object->mobile ? ", movable" : ""));
        page_end_line(out);
    }
    offer_zero(ui, "Leave");
    if (ui->by_hand) {
        page_line(out, MENU_INDENT, INK_FAINT,
                  "One number clicks; `1 2` drags 1 onto 2. Also: hint, log, reset.");
    }
}

/* "Soda (full)". */
static const char *in_state(game *play, thorp_id scenario, thorp_object_state setting) {
    const char *name = id_of(play, THORP_DB_SYMBOLS, setting.object);
    object_slice objects = objects_of(play, scenario);
    for (uint32_t i = 0; i < objects.count; i++) {
        name = objects.items[i].id == setting.object ? object_name(play, &objects.items[i]) : name;
    }
    return phrase(play, "%s (%s)", name, state_name(play, scenario, setting));
}

static const char *step_text(game *play, const thorp_step *step) {
    thorp_text message = {0};
    thorp_step_read_message(play->pack, step, play->locale, &message);
    if (message.length) {
        return readable(play, message);
    }
    if (step->matched) {
        return "Done.";
    }
    const char *actor = in_state(play, step->scenario, step->actor);
    return step->receiver.object ? phrase(play, "%s does nothing to %s.", actor,
                                          in_state(play, step->scenario, step->receiver))
                                 : phrase(play, "Nothing happens to %s.", actor);
}

void show_step(console *ui, const thorp_step *step) {
    static const struct look {
        const char *mark;
        ink style;
    } looks[] = {
        [THORP_STEP_NONE] = {"·", INK_PLAIN},      [THORP_STEP_GOOD] = {"✓", INK_GOOD},
        [THORP_STEP_WARNING] = {"!", INK_WARNING}, [THORP_STEP_ERROR] = {"✗", INK_BAD},
        [THORP_STEP_RESET] = {"↺", INK_BAD},       [THORP_STEP_GOLD] = {"★", INK_WARNING},
    };
    const struct look *shown = &looks[step->type < COUNT_OF(looks) ? step->type : THORP_STEP_NONE];
    page_write(&ui->text, shown->style, shown->mark);
    page_line(&ui->text, 2, shown->style, step_text(&ui->play, step));
}
