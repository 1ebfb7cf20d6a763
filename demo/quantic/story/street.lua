QDR._0101_STREET_Var = { default_ctx = {} }
QDT.SCENE.New("_0101_STREET", 2)

function QDR._0101_STREET.Answer(warmth)
  local story = QDR.LAMP_Var
  story.Warmth = story.Warmth + warmth
  print(warmth > 0 and "Nora apologises." or "Nora accuses him.")
end

function QDR._0101_STREET.OnInit()
  print("A wet night. Nora comes back to Number Nine.")
  NewOS("STREET", 4000, 1):ShowCatalog()
  PlaySequence("_0101_STREET", 2, EndScene)
end
