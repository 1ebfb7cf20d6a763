# What makes stock Lua 5.1 fit for untrusted game scripts. The functions that these edits call are in lua_port.h.

# Numbers are floats, as in the games, and convert alike on every platform.
lua_edit(luaconf.h "#define LUA_NUMBER_DOUBLE" "#include \"lua_port.h\"")
lua_edit(luaconf.h "#define LUA_NUMBER\tdouble" "#define LUA_NUMBER float")
lua_edit(luaconf.h "sprintf((s), LUA_NUMBER_FMT, (n))" "sprintf((s), LUA_NUMBER_FMT, lua_port_plain_nan(n))")
lua_edit(luaconf.h "((i)=(int)(d))" "((i)=lua_port_to_int(d))")
lua_edit(luaconf.h "((i)=(lua_Integer)(d))" "((i)=lua_port_to_int(d))")
lua_edit(luaconf.h "#if defined(LUA_USELONGLONG)" "#if 1")
lua_edit(luaconf.h "BUFSIZ" "1024")
lua_edit(lobject.c "strtoul(" "strtoull(")
lua_edit(lbaselib.c "unsigned long n;" "unsigned long long n;")
lua_edit(lbaselib.c "strtoul(" "strtoull(")
lua_edit(lstrlib.c "(double)luaL_checknumber(L, arg)" "lua_port_plain_nan(luaL_checknumber(L, arg))")
lua_edit(lvm.c "strcoll(l, r)" "strcmp(l, r)")

# No address and no moment of the collector can be seen: keys hash by serial number, and no table is weak.
lua_edit(lobject.h "lu_byte tt; lu_byte marked" "unsigned serial; lu_byte tt; lu_byte marked")
lua_insert_before(lgc.c "o->gch.tt = tt;" "o->gch.serial = ++((LuaBudget *)g->ud)->serial;")
lua_edit(ltable.c "hashpointer(t, gcvalue(key))" "hashmod(t, gcvalue(key)->gch.serial)")
lua_edit(lgc.c "mode = gfasttm(g, h->metatable, TM_MODE);" "mode = NULL;")

# Garbage must not be what takes the heap over its limit.
lua_edit(lgc.c "(g->estimate/100) * g->gcpause" "lua_port_next_collection(g->ud, g->estimate)")

# Known overruns: the stack of a vararg call, and a range whose length overflows.
lua_edit(ldo.c "luaD_checkstack(L, p->maxstacksize);" "luaD_checkstack(L, p->maxstacksize + p->numparams);")
lua_edit(lbaselib.c "n = e - i + 1;" "n = (long long)e - i < LUAI_MAXCSTACK ? e - i + 1 : 0;")

# Compiled code can put anything in the registers that these two instructions trust.
lua_insert_before(lvm.c "lua_Number step = nvalue(ra+2);"
    "if (!ttisnumber(ra) || !ttisnumber(ra+1) || !ttisnumber(ra+2)) Protect(luaG_runerror(L, \"damaged loop\"));")
lua_edit(lvm.c "runtime_check(L, ttistable(ra));" "if (!ttistable(ra)) Protect(luaG_runerror(L, \"damaged list\"));")

# Steps: each instruction, and library work in proportion to its time. Making a string only counts and never raises,
# because raising makes a string.
lua_insert_before(lvm.c "if ((L->hookmask & (LUA_MASKLINE | LUA_MASKCOUNT)) &&"
    "if (--((LuaBudget *)G(L)->ud)->steps < 0) lua_port_spend(L, 0);")
lua_insert_before(lvm.c "l_strcmp(rawtsvalue(l), rawtsvalue(r))" "lua_port_spend(L, tsvalue(l)->len / 16),")
lua_edit(lvm.c "luaO_str2d(svalue(obj), &num)" "tsvalue(obj)->len < 256 && luaO_str2d(svalue(obj), &num)")
lua_insert_before(lvm.c "lua_number2str(s, n);" "((LuaBudget *)G(L)->ud)->steps -= LUA_STEPS_PER_NUMERAL;")
lua_insert_before(lstrlib.c "luaL_addlstring(&b, buff, strlen(buff));" "lua_port_spend(L, LUA_STEPS_PER_NUMERAL + strlen(buff));")
lua_insert_before(ltablib.c "if (lua_type(L, -1) == LUA_TNUMBER) {" "lua_port_spend(L, 2);")
lua_insert_before(lbaselib.c "lua_State *NL = lua_newthread(L);" "lua_port_spend(L, 32);")
lua_insert_before(lvm.c "luaD_checkstack(L, n)" "lua_port_spend(L, n / 4);")
lua_insert_before(lstring.c "for (l1=l; l1>=step; l1-=step)" "((LuaBudget *)G(L)->ud)->steps -= l / 64;")
lua_insert_before(lstring.c "TString *ts = rawgco2ts(o);" "((LuaBudget *)G(L)->ud)->steps -= 1 + l / 1024;")
lua_insert_before(ltable.c "if (!ttisnil(&t->array[i])) {  /* a non-nil value? */" "if (i % 8 == 7) lua_port_spend(L, 1);")
lua_insert_before(ltable.c "if (!ttisnil(gval(gnode(t, i)))) {" "if (i % 8 == 7) lua_port_spend(L, 1);")
lua_edit(lapi.c "int idx, int n) {\n  StkId o;" "int idx, int n) {\n  StkId o; lua_port_spend(L, 1);")
lua_insert_before(lapi.c "luaD_checkstack(L, size);" "lua_port_spend(L, size / 4);")
lua_insert_before(lauxlib.c "if (emptybuffer(B))\n    adjuststack(B);" "lua_port_spend(B->L, LUAL_BUFFERSIZE / 4);")
lua_insert_before(lbaselib.c "n = strtoull(" "lua_port_spend(L, lua_objlen(L, 1) / 4);")
lua_edit(lstrlib.c "init: /* using goto's" "init: lua_port_spend(ms->L, 1); /* using goto's")
lua_insert_before(lstrlib.c "/* keeps trying to match with the maximum repetitions */"
    "lua_port_spend(ms->L, (size_t)i * (size_t)(ep - p));")
lua_insert_before(lstrlib.c "return p+1;\n    }\n    default: {" "lua_port_spend(ms->L, (size_t)(p - start));")
lua_edit(lstrlib.c "classend (MatchState *ms, const char *p) {" "classend (MatchState *ms, const char *p) { const char *start = p;")
lua_insert_before(lstrlib.c "if (*s == e) {" "lua_port_spend(ms->L, 1);")
lua_insert_before(lstrlib.c "if ((size_t)(ms->src_end-s) >= len &&" "lua_port_spend(ms->L, len / 64);")
lua_edit(lstrlib.c "lmemfind (const char *s1," "lmemfind (lua_State *L, const char *s1,")
lua_edit(lstrlib.c "lmemfind(s+init," "lmemfind(L, s+init,")
lua_insert_before(lstrlib.c "if (memcmp(init, s2+1, l2) == 0)" "lua_port_spend(L, 1 + l2 / 64);")
lua_insert_before(lstrlib.c "ptrdiff_t init = posrelat(luaL_optinteger(L, 3, 1), l1) - 1;" "lua_port_spend(L, l1 / 256 + l2 / 16);")
lua_insert_before(lstrlib.c "if (news[i] != L_ESC)" "lua_port_spend(ms->L, 1);")

# Depth, of Lua's own stack and of C's.
lua_edit(ldo.c "((L->ci == L->end_ci) ? growCI(L)" "(lua_port_enter(L), (L->ci == L->end_ci) ? growCI(L)")
lua_edit(ldo.c "luaG_runerror(L, \"C stack overflow\");" "lua_port_exceed(L, LUA_EXCEEDED_DEPTH);")
lua_edit(ldo.c "return resume_error(L, \"C stack overflow\");" "return lua_port_mark(L, LUA_EXCEEDED_DEPTH), LUA_ERRMEM;")
lua_edit(lstrlib.c "  lua_State *L;\n  int level;" "  lua_State *L; int depth;\n  int level;")
lua_edit(lstrlib.c "ms.L = L;" "ms.L = L; ms.depth = 0;")
lua_edit(lstrlib.c "static const char *match (MatchState *ms, const char *s, const char *p) {" [[
static const char *match_within (MatchState *ms, const char *s, const char *p);
static const char *match (MatchState *ms, const char *s, const char *p) {
  if (++ms->depth > LUAI_MAXCCALLS) lua_port_exceed(ms->L, LUA_EXCEEDED_DEPTH);
  s = match_within(ms, s, p);
  ms->depth--;
  return s;
}
static const char *match_within (MatchState *ms, const char *s, const char *p) {]])
