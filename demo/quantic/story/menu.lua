local scene = "_0000_MENU"
QDR._0000_MENU_Var = { default_ctx = {} }
QDT.SCENE.New(scene, 1)

local function stay_after(method)
  return function()
    QDR.LAMP[method](QDR.LAMP)
    return true
  end
end

local function show_menu()
  NewOS("STREET", 4000, 1):ShowCatalog()
  PlaySequence(scene, 1)
  RunMenu(scene, "TITLE", QDR.LAMP_Var.TradeShow and "CAPTION_SHOW" or "CAPTION", {
    { "MENU_BEGIN", EndScene },
    { "MENU_LOAD", stay_after("ShowSaves") },
    { "MENU_SCENES", stay_after("ShowSceneList") },
    { "MENU_SETTINGS", stay_after("ShowSettings") },
    { "MENU_QUIT", Quit },
  })
end

function QDR._0000_MENU.OnInit()
  ResetStory()
  if QDR.LAMP_Var.Splashed then return show_menu() end
  QDR.LAMP_Var.Splashed = true
  local splash = NewController("VIDEO_PLAYER_CONTROLLER", scene, "Splash")
  splash:SetGameManager(NewOS("LAMP", 4216, 2))
  splash:SetFileName("SPLASH.SMK")
  splash:SetViewport(1)
  splash.OnFinish = show_menu
  splash:Play()
end
