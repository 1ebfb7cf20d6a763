#include "dreamfactory/formats/keywords.h"
#include "base/text.h"

/* clang-format off */
static const char *const syntax[] = {
    "code", "global", "local", "endcode", "exitcode", "if", "endif", "else", "switch", "endswitch", "case", "for",
    "to", "step", "endfor", "while", "endwhile", "(", ")", ",", "true", "false", "not", "return", "passcode", "me",
    "target", "dumplocal", "dumpglobal"};

static const char *const operators[] = {
    "+", "-", "*", "/", "&", "|", "@", "=", "!=", ">", "<", ">=", "<="};

static const char *const commands[] = {
    "message", "hidecursor", "showcursor", "delay", "makeloop", "walktostar", "makecricket", "exportclut",
    "visualeffect", "stopwalk", "stoploop", "stopcricket", "opencastfile", "closecastfile", "actorscript",
    "sendtoactor", "playmovie", "openpuppetfile", "opentrackfile", "closetrackfile", "playtheme", "singlesound",
    "multiplesound", "dualsound", "bothsound", "voicesound", "plugin", "haltsound", "halttheme", "haltvoice",
    "bootscript", "opensetfile", "closesetfile", "sendtoscene", "setscript", "scenescript", "paintingscript", "clut",
    "cursor", "debugger", "puppetclear", "closepuppetfile", "puppetspeak", "puppetbevel", "sendtopuppet",
    "puppetscript", "castscript", "sendtocast", "blacktoscreen", "screentoblack", "blackscreen", "forceupdate",
    "error", "propscript", "sendtoprop", "openshopfile", "closeshopfile", "shopscript", "sendtoshop", "openstagefile",
    "closestagefile", "gotoflat", "stagescript", "flatscript", "buttonscript", "sendtopainting", "sendtoset",
    "sendtobutton", "sendtoflat", "sendtostage", "quit", "turntodeg", "flushevents", "puppetgrab", "actorinstance",
    "propinstance", "savegame", "opengame", "notedialog", "drawstring", "sendtoboot", "mixclut", "puppetscramble",
    "puppetsubtitle", "actorwarm", "propwarm", "shopwarm", "castwarm", "postscript", "sendtopost", "serverscript",
    "sendtoserver", "actordelete", "propdelete", "netconnect", "netdisconnect", "netbroadcast", "netjoingroup",
    "netleavegroup", "walkonpath", "walktoxyz", "walkonroad", "walkonframes", "actorhide", "prophide", "reboot",
    "actorlock", "proplock", "shoplock", "castlock"};

static const char *const properties[] = {
    "actorvisible", "actordeg", "actorxyz", "actorxy", "actoris3d", "actorstar", "setvisible", "stagevisible", "path",
    "result", "currentview", "actordist", "propdist", "actorpose", "propvisible", "propdeg", "propxyz", "propxy",
    "propis3d", "propstar", "actorset", "framerate", "actorspeed", "actorscale", "propview", "propspeed", "propset",
    "propscale", "currentscene", "variable", "currentdeg", "propowner", "wavevolume", "currentcd", "camerahi",
    "actorturn", "menuvisible", "soundpan", "soundloop", "soundvol", "themevol", "propvalue", "actorowner",
    "actorvalue", "keyaborts", "pauseloop", "pausecricket", "pausewalk", "puppetparam", "puppetvisible", "actorzclip",
    "propzclip", "puppetbase", "themepan", "setparam", "stageparam"};

static const char *const functions[] = {
    "random", "pointx", "pointy", "makepoint", "button", "mouse", "stilldown", "tick", "iswalk", "isloop",
    "iscricket", "countactors", "indextoactor", "countsounds", "indextosound", "sounddone", "pointinpainting",
    "countpaintings", "countscenes", "indextoscene", "sendtopostfx", "indextopainting", "actorexists", "propexists",
    "stringtonum", "numtostring", "freemem", "puppetevent", "countcasts", "indextocast", "countprops", "indextoprop",
    "countshops", "indextoshop", "countflats", "indextoflat", "flattoindex", "currentflat", "pointinactor",
    "pointinprop", "pointinset", "pointinstage", "pointinbutton", "countbuttons", "indextobutton", "countpuppets",
    "indextopuppet", "currentstage", "currentpuppet", "type", "countglobals", "indextoglobal", "currentset",
    "findword", "substring", "stringlength", "putword", "optionkey", "shiftkey", "commandkey", "calcvectx",
    "calcvecty", "cameraxyz", "playerxyz", "machinetype", "machinespeed", "fileexists", "questiondialog",
    "textdialog", "hittest", "calcdeg", "calcturn", "starxyz", "frame", "counttracks", "indextotrack", "currentsound",
    "currentvoice", "currenttheme", "soundrate", "calcdist", "calcmod", "actionframe", "sendtoactorfx",
    "sendtoscenefx", "sendtopuppetfx", "sendtocastfx", "sendtopropfx", "sendtoshopfx", "sendtopaintingfx",
    "sendtosetfx", "sendtobuttonfx", "sendtoflatfx", "sendtostagefx", "sendtobootfx", "scenexyz", "voicedone",
    "pluginfx", "walkdest", "sendtoserverfx", "indextocricket", "indextoloop", "indextowalk", "countcrickets",
    "countloops", "countwalks", "countbevels", "sqrt", "pluginexists", "networkon", "netcountmembers",
    "netindextomember", "netourid", "netmessagesender", "netmessagegroup", "roadahead", "stringwidth", "countviews",
    "indextoview", "sysmem", "heapsize"};

static const char *const effects[] = {
    "barndoorclose", "barndooropen", "irisclose", "irisopen", "scrolldown", "scrollup", "scrollright", "scrolleft",
    "venetian", "wipedown", "wipeup", "wiperight", "wipeleft", "plain", "turnright", "turnleft", "turnup", "turndown",
    "nodraw", "turnhalfleft", "turnhalfright"};
/* clang-format on */

typedef struct {
    const char *const *names;
    size_t count;
} Group;

static const Group groups[] = {
    [DF_GROUP_SYNTAX] = {syntax, COUNT_OF(syntax)},          [DF_GROUP_OPERATORS] = {operators, COUNT_OF(operators)},
    [DF_GROUP_COMMANDS] = {commands, COUNT_OF(commands)},    [DF_GROUP_PROPERTIES] = {properties, COUNT_OF(properties)},
    [DF_GROUP_FUNCTIONS] = {functions, COUNT_OF(functions)}, [DF_GROUP_EFFECTS] = {effects, COUNT_OF(effects)},
};

/* Numbers that mean something else in version 1. */
static const struct {
    int number;
    const char *name;
} dust_names[] = {{12007, "makeball"},      {12012, "stopball"},    {12037, "floorscript"},   {12066, "sendtofloor"},
                  {16011, "currentdir"},    {16034, "actorhitbox"}, {16047, "pauseball"},     {20011, "isball"},
                  {20017, "setwidth"},      {20018, "setheight"},   {20021, "rowcoltoscene"}, {20022, "scenefloor"},
                  {20023, "scenerow"},      {20024, "scenecol"},    {20067, "findfile"},      {20082, "cacheinfo"},
                  {20090, "sendtofloorfx"}, {20100, "scenebuild"},  {20101, "indextoball"},   {20104, "countballs"}};

const char *df_keyword_name(int number, int version) {
    for (size_t i = 0; version == 1 && i < COUNT_OF(dust_names); i++)
        if (dust_names[i].number == number)
            return dust_names[i].name;
    size_t group = (size_t)number / DF_GROUP_SPAN;
    size_t index = (size_t)number % DF_GROUP_SPAN - 1;
    return group < COUNT_OF(groups) && index < groups[group].count ? groups[group].names[index] : NULL;
}

int df_keyword_number(const char *name) {
    char first = text_lower_char(*name);
    for (size_t group = 0; group < COUNT_OF(groups); group++)
        for (size_t i = 0; i < groups[group].count; i++)
            if (groups[group].names[i][0] == first && text_same(groups[group].names[i], name))
                return (int)(group * DF_GROUP_SPAN + i + 1);
    return 0;
}
