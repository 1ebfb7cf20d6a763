local scene = "_0202_ENDING_RAIN"
QDR._0202_ENDING_RAIN_Var = { default_ctx = {} }
QDT.SCENE.New(scene, 5)

function QDR._0202_ENDING_RAIN.OnInit()
  NewOS("STREET", 4000, 1):ShowCatalog()
  PlaySequence(scene, 5, function()
    print("Ending: the last train.")
    RunMenu(scene, "END_RAIN", "END_CAPTION", { { "MENU_TITLE", EndScene }, { "MENU_QUIT", Quit } })
  end)
end
