local scene = "_0201_ENDING_LAMP"
QDR._0201_ENDING_LAMP_Var = { default_ctx = {} }
QDT.SCENE.New(scene, 4)

function QDR._0201_ENDING_LAMP.OnInit()
  NewOS("ROOM", 4000, 2):ShowCatalog()
  PlaySequence(scene, 4, function()
    print("Ending: the lamp stays lit.")
    RunMenu(scene, "END_LAMP", "END_CAPTION", { { "MENU_TITLE", EndScene }, { "MENU_QUIT", Quit } })
  end)
end
