-- The GameManager. It is run again before each scene, so it only defines things; OnInit runs once, at boot.
if QDR.nScId == nil then QDR.nScId = 0 end
QDT.GAME_MANAGER.New("LAMP", 2)
QDR.LAMP_Var = { default_ctx = {}, Splashed = false }

function ResetStory()
  local story = QDR.LAMP_Var
  story.SawWindow, story.Warmth, story.Leaves, story.ClockRuns = false, 0, false, false
end

-- Makes a controller in a scene's variables, from which it removes itself when it is over.
function NewController(kind, scene, name)
  local variables = scene .. "_Var"
  QDT[kind].NewPlacedCtx(variables, "default_ctx", name, 0)
  local controller = QDR[variables].default_ctx[name]
  controller:SetInstanceContext("default_ctx")
  controller:SetRootController(QDR[scene])
  controller.OnKill = function(killed)
    if QDR[variables].default_ctx[name] == killed then QDR[variables].default_ctx[name] = nil end
  end
  return controller
end

function PlaySequence(scene, id, finished)
  local player = NewController("SEQUENCE_CONTROLLER_PLAY", scene, "Sequence")
  player:SetSequence(NewOS(scene, 4288, id))
  player.OnFinish = finished
  player:Play()
end

-- Each item is a key and a function, which returns true if the menu is to stay.
function RunMenu(scene, title, caption, items)
  local menu = NewController("MENU_CONTROLLER_RUN", scene, "Menu")
  menu:SetTexts(NewOS("TEXTS", 1016, 1))
  menu:SetTitle(title)
  menu:SetCaption(caption)
  for _, item in ipairs(items) do menu:AddItem(item[1]) end
  menu.OnFinish = function()
    if items[menu:GetChoice()][2]() then menu:Play() end
  end
  menu:Play()
end

function EndScene()
  QDR.LAMP:EndScene()
end

function Quit()
  QDR.LAMP:Quit()
end

function QDR.LAMP.OnInit()
  if QDR.LAMP:GetProductionStoryboard() then
    QDR.LAMP:StartStoryboard(NewOS("PRODUCTION", 4222, 1))
  else
    QDR.LAMP_Var.TradeShow = true
    QDR.LAMP:StartStoryboard(NewOS("TRADE_SHOW", 4222, 2))
  end
end

ResetStory()
