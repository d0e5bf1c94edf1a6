"""Test search, rolling, the menu and downloads in Firefox and WebKit."""

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support import expected_conditions
from selenium.webdriver.support.wait import WebDriverWait

from browsing import launch_firefox, launch_webkit, serve_directory

# Selenium's own WebKitGTK class triggers this warning.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")
TIMEOUT_SECONDS = 30


@pytest.fixture(scope="module", params=[launch_firefox, launch_webkit], ids=["firefox", "webkit"])
def driver(request):
    with request.param() as launched:
        launched.set_window_size(600, 800)
        yield launched


@pytest.fixture(scope="module")
def site_url(sites_directory):
    with serve_directory(sites_directory) as origin:
        yield f"{origin}/haven"


def wait_for_element(driver, selector):
    condition = expected_conditions.visibility_of_element_located((By.CSS_SELECTOR, selector))
    return WebDriverWait(driver, TIMEOUT_SECONDS, poll_frequency=0.1).until(condition)


@pytest.mark.parametrize("scheme", ["http", "file"])
def test_search_opens_a_row(driver, site_url, sites_directory, scheme):
    base_url = site_url if scheme == "http" else (sites_directory / "haven").as_uri()
    driver.get(f"{base_url}/combat.html")
    wait_for_element(driver, ".search input").send_keys("tea breaks", Keys.ENTER)
    assert "Tea break" in wait_for_element(driver, "tr:target").text


def test_check_table_and_mission_roll(driver, site_url):
    driver.get(f"{site_url}/dice.html")
    wait_for_element(driver, "#check button").click()
    assert 2 <= int(wait_for_element(driver, "#check .roll-total").text) <= 12
    driver.get(f"{site_url}/stranger-tables.html")
    wait_for_element(driver, "[data-table] button").click()
    assert 11 <= int(wait_for_element(driver, "[data-table] .roll-total").text) <= 66
    driver.get(f"{site_url}/random-mission.html#1")
    wait_for_element(driver, "[data-action=next]").click()
    assert wait_for_element(driver, "[data-number='2'] figure svg").size["width"] > 200


def test_menu_leads_to_a_download(driver, site_url):
    driver.get(f"{site_url}/combat.html")
    assert not driver.find_element(By.ID, "_menu").is_displayed()
    wait_for_element(driver, ".menu-button").click()
    wait_for_element(driver, "#_menu [href='downloads.html']").click()
    url = wait_for_element(driver, ".downloads a").get_property("href")
    assert url.startswith(site_url)
    script = "fetch(arguments[0]).then((response) => response.text()).then(arguments[1])"
    assert driver.execute_async_script(script, url).startswith("%PDF")
