<MagicSquare version="1" title="Into the spiral">
  <Tiles>
    <Row>4 7 2</Row>
    <Row>1 * 8</Row>
    <Row>3 6 5</Row>
  </Tiles>
  <Goal>
    <Row>1 2 3</Row>
    <Row>8 * 4</Row>
    <Row>7 6 5</Row>
  </Goal>
</MagicSquare>
