function love.conf(settings)
  settings.identity = "thorp-example"
  settings.window.title = "Thorp in LÖVE"
  settings.window.width, settings.window.height = 1200, 600
  settings.modules.audio = false
end
