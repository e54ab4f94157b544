def test_f11_fills_the_screen_even_with_no_window_manager_and_is_remembered(open_window):
    game = open_window(geometry="800x560")
    screen = game.root.winfo_screenwidth(), game.root.winfo_screenheight()
    game.keys("F11")
    game.wait(1)
    assert (game.root.winfo_width(), game.root.winfo_height()) == screen
    game.window.close()
    again = open_window(resume=True, geometry=None)
    again.wait(1)
    assert (again.root.winfo_width(), again.root.winfo_height()) == screen
    again.keys("F11")
    assert (again.root.winfo_width(), again.root.winfo_height()) == (800, 560)


def test_a_maximised_window_is_remembered_and_its_size_is_not(open_window, monkeypatch):
    game = open_window(geometry="1200x800")
    monkeypatch.setattr("memory_tk.gui.sizing.Sizing._is_maximised", lambda _: True)
    game.window.close()
    settings = open_window(resume=True).controller.settings
    assert (settings.maximised, settings.window) == (True, "")


def test_the_sentence_grows_with_a_large_window(open_window):
    game = open_window()
    usual = game.window.style.fonts["Status"].metrics("linespace")
    game.root.geometry("1500x950")
    game.root.update()
    assert game.window.style.fonts["Status"].metrics("linespace") > 1.4 * usual
