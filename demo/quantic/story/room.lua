local scene = "_0102_ROOM"
QDR._0102_ROOM_Var = { default_ctx = {} }
QDT.SCENE.New(scene, 3)

function QDR._0102_ROOM.StartClock()
  QDR.LAMP_Var.ClockRuns = true
  print("The clock runs again.")
  local delay = NewController("SCRIPT_DELAY", scene, "Delay")
  delay:SetDuration(1.5)
  delay.OnFinish = function()
    local ticking = NewController("SCRIPT_SOUND_CONTROLLER_PLAY_3D", scene, "Ticking")
    ticking:SetSound(NewOS("TICKING", 1010, 7))
    ticking:SetEntity(NewOS("CLOCK", 2002, 9))
    ticking:SetVolume(0.5)
    ticking:SetLoop(true)
    ticking:Play()
  end
  delay:Play()
end

function QDR._0102_ROOM.OnInit()
  print("Elias lets her in.")
  NewOS("ROOM", 4000, 2):ShowCatalog()
  PlaySequence(scene, 3, EndScene)
end
